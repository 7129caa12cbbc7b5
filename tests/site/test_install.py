"""The package as a user gets it: from a wheel or a git address, with only what it declares."""

import ast
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import jupytext
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from booksite.publishing.vendor import CDN
from built import read
from deckodds import __version__
from project import PAGES, ROOT

SOURCE = ["lib", "book", "_config.yml", "make.py", "pyproject.toml", "README.md", "LICENSE"]
ONE_CHAPTER = """format: jb-book
root: book/glossary
parts:
- caption: One chapter
  numbered: 1
  chapters:
  - file: book/drawing
  - file: book/calculators
"""
UV = (sys.executable, "-m", "uv", "--quiet")


def run(*command, cwd=None, **variables):
    """With no PYTHONPATH, so that nothing comes from the checkout."""
    env = {"DECKODDS_NPM_CACHE": str(ROOT / "_build" / "npm")} | os.environ | variables
    env.pop("PYTHONPATH", None)
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process compiles Sphinx and pandas anew
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


def output_of(*command, **options):
    status, output = run(*command, **options)
    assert status == 0, output
    return output


def commit_all(folder):
    git = ("git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in ("init", "add .", "commit --no-gpg-sign --message Book"):
        output_of(*git, *step.split())


def python_in(environment):
    return Path(sysconfig.get_path("scripts", "venv", {"base": environment}), "python")


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The checkout as it stands, with its contents cut to one chapter so that it builds quickly."""
    folder = tmp_path_factory.mktemp("repository")
    for name in SOURCE:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    for name in (".gitignore", "requirements.txt"):
        shutil.copy(ROOT / name, folder)
    (folder / "_toc.yml").write_text(ONE_CHAPTER)
    commit_all(folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    output_of(
        sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=repository
    )
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """Make a new environment hold one requirement and all that it declares, and nothing else.

    The tests take turns with it, smallest first, so that each package is compiled only once.
    """
    python = python_in(tmp_path_factory.mktemp("environment"))
    output_of(*UV, "venv", "--python", sys.executable, python.parents[1])

    def only(requirement):
        options = ["--python", python, "--exact", "--constraints", ROOT / "requirements.txt"]
        output_of(*UV, "pip", "install", *options, requirement)
        return python

    return only


@pytest.fixture
def bare(install, wheel):
    return install(wheel)


def test_the_bare_package_reads_a_file_answers_and_ships_its_types(bare, tmp_path):
    (tmp_path / "deck.csv").write_bytes("name,count,cost\nDéfense,9,1".encode("cp1252"))
    code = (
        "import deckodds as do, importlib.resources as r\n"
        "assert (r.files(do) / 'py.typed').is_file()\n"
        "print(do.playable(do.Deck.read('deck.csv')).mean(), do.run_lengths((26, 26)).mean())\n"
        "print(do.spire.lethal(hp=6, hand='Strike').chance)"
    )
    assert output_of(bare, "-c", code, cwd=tmp_path).split() == ["3", "53/27", "1"]
    assert output_of(bare.with_name("deckodds"), "--version") == f"deckodds {__version__}\n"


NEED_ANALYSIS = [
    "do.first_run((2, 2)).table()",
    "do.first_run((2, 2)).plot()",
    "do.simulate.run_lengths((2, 2), runs=9)",
    "from deckodds.book import figure, use_style; use_style(); figure()",
    "from deckodds.book import compare; compare({1: 60, 2: 30}, do.first_run((2, 2)))",
]


@pytest.mark.parametrize("code", NEED_ANALYSIS)
def test_the_bare_package_names_the_extra_that_a_call_needs(bare, tmp_path, code):
    _, output = run(bare, "-c", f"import deckodds as do; {code}", cwd=tmp_path)
    assert "[analysis]" in output.splitlines()[-1]


def test_the_bare_package_names_the_book_extra_and_writes_nothing(bare, tmp_path):
    status, output = run(bare.with_name("deckodds"), "book", "copy", cwd=tmp_path)
    assert status == 1
    assert "[book]" in output
    assert not any(tmp_path.iterdir())


def test_the_analysis_extra_is_enough_for_tables_plots_and_simulations(install, wheel, tmp_path):
    code = "\n".join(["import deckodds as do", *NEED_ANALYSIS])
    output_of(install(f"{wheel}[analysis]"), "-c", code, cwd=tmp_path, MPLBACKEND="Agg")


def assert_is_built(copy):
    site = copy / "_build/html"
    assert "5/7 (71.4%)" in read(site / "book/drawing.html").article.text
    assert read(site / "book/calculators.html").select("form")
    with zipfile.ZipFile(site / "course.zip") as course:
        assert f"deckodds-{__version__}-py3-none-any.whl" in course.namelist()
    assert [page for page in PAGES if not (copy / f"{page}.md").is_file()] == []


def test_the_book_extra_is_enough_to_build_the_site(install, repository, tmp_path):
    python = install(f"deckodds[book] @ git+{repository.as_uri()}")
    output_of(python.with_name("deckodds"), "book", "my book", cwd=tmp_path)
    assert_is_built(tmp_path / "my book")


def test_a_pushed_copy_builds_from_its_own_files_alone(install, wheel, tmp_path):
    python = install(f"{wheel}[book]")
    write = "import pathlib, deckodds._command.copies as c; c.create(pathlib.Path('mine'))"
    output_of(python, "-c", write, cwd=tmp_path)
    commit_all(tmp_path / "mine")
    output_of("git", "clone", "mine", "a clone", cwd=tmp_path)
    shutil.rmtree(tmp_path / "mine")
    output_of(*UV, "pip", "uninstall", "--python", python, "deckodds")

    clone = tmp_path / "a clone"
    options = ["--python", python, "--exact", "-r", "requirements.txt"]
    output_of(*UV, "pip", "install", *options, cwd=clone)
    output_of(python, "make.py", "book", cwd=clone)
    assert_is_built(clone)
    assert output_of("git", "status", "--porcelain", cwd=clone) == ""


def imported_packages(code):
    modules = []
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and not node.level:
            modules.append(node.module)
    return {module.partition(".")[0] for module in modules}


def test_every_package_that_is_imported_is_declared():
    """One that comes only with another is there until the day that the other drops it."""
    scripts = [ROOT / "make.py", *(ROOT / "lib").rglob("*.py"), *(ROOT / "book").rglob("*.py")]
    code = [path.read_text("utf-8") for path in scripts]
    for page in PAGES:
        cells = jupytext.read(ROOT / f"{page}.md", fmt="md:myst").cells
        code += [cell.source for cell in cells if cell.cell_type == "code"]
    ours = {"deckodds", *(path.stem for path in (ROOT / "book/_ext").iterdir())}
    imported = set().union(*map(imported_packages, code)) - sys.stdlib_module_names - ours

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lists = [project["dependencies"], *project["optional-dependencies"].values()]
    declared = {canonicalize_name(Requirement(line).name) for lines in lists for line in lines}
    sources = packages_distributions()
    missing = [n for n in imported if declared.isdisjoint(map(canonicalize_name, sources[n]))]
    assert missing == []
    assert len(project["dependencies"]) == 1


@pytest.fixture(scope="module")
def teachers_copy(tmp_path_factory):
    """The whole book by the README's commands, with our pins, and with no npm on PATH."""
    folder = tmp_path_factory.mktemp("teacher")
    output_of(sys.executable, "-m", "venv", folder / "env")
    python = python_in(folder / "env")
    output_of(python, "-m", "pip", "install", "-c", "requirements.txt", ".[book]", cwd=ROOT)
    bare_machine = {"PATH": "", "DECKODDS_NPM_CACHE": ""}
    output = output_of(python.with_name("deckodds"), "book", "my book", cwd=folder, **bare_machine)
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
        article = read(root / f"{page}.html").article
        return article.text, [image["src"] for image in article.select("img")]  # named by hash

    for page in PAGES:
        assert content(teachers_copy[0] / "_build" / "html", page) == content(site, page), page
