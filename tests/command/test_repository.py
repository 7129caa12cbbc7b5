"""A copy is a repository that is ready to push, and an older one becomes one."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml

from copies import contents
from deckodds._command import copies
from project import ROOT
from released.release import RELEASES, copy_of

WORKFLOW = ".github/workflows/pages.yml"
FOR_PUBLISHING = ["README.md", "requirements.txt", ".gitignore", WORKFLOW]


@pytest.fixture(scope="module")
def new(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new")
    copies.create(folder)
    return folder


def test_git_takes_every_file_of_a_copy_and_no_key(tmp_path):
    copies.create(tmp_path)
    written = {name for name, data in contents(tmp_path).items() if data is not None}
    for name in ("_build/keys/runs-key.html", "_replaced/1/book/runs.md", ".venv/pyvenv.cfg"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    subprocess.run(["git", "init", "--quiet", tmp_path], check=True)
    listing = ["git", "ls-files", "--others", "--exclude-per-directory=.gitignore"]
    assert set(subprocess.check_output(listing, cwd=tmp_path, text=True).splitlines()) == written


def test_the_workflow_only_builds_the_site_and_deploys_it(new):
    jobs = yaml.safe_load((new / WORKFLOW).read_bytes())["jobs"]
    steps = [step for job in jobs.values() for step in job["steps"]]
    commands = [step["run"] for step in steps if "run" in step]
    assert commands == ["python -m pip install -r requirements.txt", "python make.py book"]
    assert [step["with"]["path"] for step in steps if "upload" in step.get("uses", "")] == [
        "_build/html"
    ]
    ours = (ROOT / ".github/workflows/book.yml").read_text("utf-8")
    assert [step["uses"] for step in steps if step.get("uses", "") not in ours] == []


def test_a_copy_names_no_index_and_no_folder_of_this_machine(new):
    files = {name: data for name, data in contents(new).items() if data}
    with zipfile.ZipFile(next(new.glob("_library/*.whl"))) as wheel:
        files |= {name: wheel.read(name) for name in wheel.namelist()}
    folders = [f"{folder}/".encode() for folder in (ROOT, new, Path(sys.prefix), Path.home())]
    assert [name for name, data in files.items() if any(f in data for f in folders)] == []
    for name in ("requirements.txt", "_library/requirements.txt", "_library/pins.txt", WORKFLOW):
        assert not re.search(rb"://|index-url|find-links", files[name])


@pytest.mark.parametrize("release", RELEASES)
def test_an_update_keeps_a_teachers_own_files_and_says_what_they_lack(release, tmp_path, capsys):
    copy = copy_of(release, tmp_path / "copy")
    (copy / WORKFLOW).parent.mkdir(parents=True)
    for name in FOR_PUBLISHING:
        (copy / name).write_text("# mine\n")
    for _ in range(2):
        copies.update(copy)
        assert {(copy / name).read_text() for name in FOR_PUBLISHING} == {"# mine\n"}
        report = capsys.readouterr().out
        assert "-r _library/requirements.txt" in report and "/_build/" in report
    assert len(list(copy.glob("_library/*.whl"))) == 1


def test_a_workflow_that_the_teacher_deleted_stays_deleted(tmp_path):
    copies.create(tmp_path)
    (tmp_path / WORKFLOW).unlink()
    copies.update(tmp_path)
    assert not (tmp_path / WORKFLOW).exists()


def test_the_library_that_a_copy_carries_refuses_to_write_a_book(new, tmp_path):
    with zipfile.ZipFile(next(new.glob("_library/*.whl"))) as wheel:
        wheel.extractall(tmp_path / "lib")
    command = [sys.executable, "-m", "deckodds", "book", "--update", new]
    before = contents(new)
    done = subprocess.run(command, cwd=tmp_path / "lib", capture_output=True, text=True)
    assert (done.returncode, contents(new)) == (1, before)
    assert "has no book in it" in done.stderr
