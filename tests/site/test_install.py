"""The package as a user gets it: from a wheel or a git address, outside the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from booksite.publishing.vendor import CDN
from deckodds import __version__
from deckodds.__main__ import main
from project import PAGES, ROOT


def run(*command, cwd=None, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


def wheel_of(source, folder):
    options = ["--no-build-isolation", "--no-deps", "--no-index", "--wheel-dir", folder]
    status, output = run(sys.executable, "-m", "pip", "wheel", *options, source)
    assert status == 0, output
    return next(folder.glob("*.whl"))


def install(wheel, folder):
    """A new environment with nothing but the wheel. It lacks even the one dependency."""
    venv.create(folder)
    python = Path(sysconfig.get_path("scripts", "venv", {"base": folder}), "python")
    status, output = run(
        sys.executable, "-m", "pip", "--python", folder, "install", "--no-deps", wheel
    )
    assert status == 0, output
    return python


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return wheel_of(ROOT, tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="module")
def bare(wheel, tmp_path_factory):
    return install(wheel, tmp_path_factory.mktemp("bare"))


def test_the_bare_package_answers_and_ships_its_types(bare, tmp_path):
    code = (
        "import deckodds as do, importlib.resources as r\n"
        "assert (r.files(do) / 'py.typed').is_file()\n"
        "print(do.playable(do.Deck.parse('name,count,cost\\nZap,9,1')), do.run_lengths((26, 26)))"
    )
    status, output = run(bare, "-c", code, cwd=tmp_path)
    assert status == 0, output
    assert "Mean 53/27" in output


@pytest.mark.parametrize(
    "code",
    [
        "do.first_run((2, 2)).table()",
        "do.first_run((2, 2)).plot()",
        "do.simulate.run_lengths((2, 2))",
        "from deckodds.book import figure",
    ],
)
def test_the_bare_package_names_the_extra_that_a_call_needs(bare, tmp_path, code):
    _, output = run(bare, "-c", f"import deckodds as do; {code}", cwd=tmp_path)
    assert output.strip().endswith('pip install "deckodds[analysis]"')


def test_the_bare_package_names_the_book_extra_and_writes_nothing(bare, tmp_path):
    status, output = run(bare.with_name("deckodds"), "book", "copy", cwd=tmp_path)
    assert status == 1
    assert "deckodds[book]" in output
    assert not any(tmp_path.iterdir())


def test_the_package_has_one_dependency_and_says_its_version(bare, tmp_path):
    code = "from importlib.metadata import requires\n"
    code += "print(*(r for r in requires('deckodds') if ';' not in r))"
    assert run(bare, "-c", code, cwd=tmp_path) == (0, "charset-normalizer>=3.4\n")
    assert run(bare.with_name("deckodds"), "--version") == (0, f"deckodds {__version__}\n")


def test_a_git_address_installs(tmp_path):
    if not (ROOT / ".git").exists() or shutil.which("git") is None:
        pytest.skip("this is not a git checkout")
    python = install(wheel_of(f"git+{ROOT.as_uri()}", tmp_path / "wheel"), tmp_path / "env")
    code = "import deckodds as do; print(do.at_least(3, 2, 1, 1))"
    assert run(python, "-c", code, cwd=tmp_path) == (0, "5/7\n")


@pytest.mark.parametrize("target", ["", "notes.txt", "notes.txt/below"])
def test_the_book_command_never_overwrites(tmp_path, capsys, target):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["book", str(tmp_path / target)]) == 1
    assert str(tmp_path / target) in capsys.readouterr().err
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("notes.txt", "mine")]


def test_the_wheel_carries_all_that_a_copy_needs(wheel):
    prefix = "deckodds/_book_source/"
    with zipfile.ZipFile(wheel) as archive:
        names = {n.removeprefix(prefix) for n in archive.namelist() if n.startswith(prefix)}
    assert {
        "make.py",
        "_config.yml",
        "book/_ext/booksite/__init__.py",
        *(f"{p}.md" for p in PAGES),
    } <= names


@pytest.fixture(scope="module")
def teachers_copy(wheel, tmp_path_factory):
    """The wheel's own book, built with nothing on PATH, and so with no npm."""
    folder = tmp_path_factory.mktemp("teacher")
    python = install(wheel, folder / "env")
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder / "env"}))
    (packages / "extras.pth").write_text(sysconfig.get_path("purelib"))  # stands in for [book]
    env = os.environ | {"PATH": ""}
    status, output = run(python.with_name("deckodds"), "book", "my book", cwd=folder, env=env)
    assert status == 0, output
    return folder / "my book", output


@pytest.mark.scheduled
def test_with_no_npm_the_book_uses_cdns_and_says_so(teachers_copy):
    folder, output = teachers_copy
    assert "public CDNs" in output
    assert CDN["mathjax"] in (folder / "_build/html/book/drawing.html").read_text("utf-8")
    assert CDN["pyodide"] in (folder / "_build/html/book/calculators.html").read_text("utf-8")


@pytest.mark.scheduled
def test_a_second_build_gives_the_same_words_numbers_and_figures(teachers_copy, site):
    def content(root, page):
        article = BeautifulSoup((root / f"{page}.html").read_text("utf-8"), "html.parser").article
        return article.text, [image["src"] for image in article.select("img")]  # named by hash

    for page in PAGES:
        assert content(teachers_copy[0] / "_build" / "html", page) == content(site, page), page
