"""`deckodds book` refuses what it cannot update, and loses nothing when it is stopped."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import pytest

from copies import contents, edit
from deckodds.__main__ import main
from deckodds._command import copies
from project import ROOT
from released.release import copy_of


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    folder = copy_of("7171c85", tmp_path_factory.mktemp("edited") / "book")
    edit(folder / "book/runs.md", "\n# Runs", "\n# My runs")
    edit(folder / "book/_static/book.css", "#0b5cd1", "#123456")
    edit(folder / "_config.yml", "title: Odds of the Draw", "title: Шансы")
    (folder / "book/streaks.md").unlink()
    (folder / "LICENSE").write_bytes((folder / "LICENSE").read_bytes().replace(b"\n", b"\r\n"))
    return folder


@pytest.fixture
def copy(edited, tmp_path):
    return shutil.copytree(edited, tmp_path / "copy")


def refusal(folder, capsys):
    before = contents(folder)
    assert main(["book", "--update", str(folder)]) == 1
    assert contents(folder) == before
    words = capsys.readouterr().err
    assert "nothing was changed" in words
    return words


def test_a_new_copy_is_the_book_and_needs_no_update(tmp_path, capsys):
    copies.create(tmp_path)
    before = contents(tmp_path)
    assert before["book/runs.md"] == (ROOT / "book/runs.md").read_bytes()
    copies.update(tmp_path)
    assert (contents(tmp_path), capsys.readouterr().out) == (before, "")


@pytest.mark.parametrize("target", ["", "notes.txt", "notes.txt/below"])
def test_a_new_copy_never_overwrites(tmp_path, capsys, target):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["book", str(tmp_path / target)]) == 1
    assert str(tmp_path / target) in capsys.readouterr().err
    assert contents(tmp_path) == {"notes.txt": b"mine"}


def test_another_jupyter_book_is_not_updated(tmp_path, capsys):
    (tmp_path / "book/_ext").mkdir(parents=True)
    for name in ("_config.yml", "_toc.yml", "make.py", "book/_ext/book_kernels.py"):
        (tmp_path / name).write_text("title: Birds of Kent")
    shutil.copy(ROOT / "LICENSE", tmp_path)
    assert "no copy of this book" in refusal(tmp_path, capsys)


@pytest.mark.parametrize("below", ["book", "nowhere", "_toc.yml"])
def test_a_place_inside_a_copy_is_not_updated(copy, capsys, below):
    assert "no copy of this book" in refusal(copy / below, capsys)


def test_a_clone_is_left_to_git(copy, capsys):
    (copy / "lib/deckodds").mkdir(parents=True)
    assert "git" in refusal(copy, capsys)


@pytest.mark.parametrize(
    "data", [b"title: [", b"", b"- a list", b"a: 1\na: 2", "title: Шансы".encode("cp1251")]
)
def test_settings_that_cannot_be_read_stop_the_update(copy, capsys, data):
    (copy / "_config.yml").write_bytes(data)
    assert "_config.yml cannot be read" in refusal(copy, capsys)


@pytest.mark.parametrize("later", [{"format": 2}, {"version": "1.10.0"}])
def test_a_later_releases_copy_is_not_taken_back(copy, capsys, later):
    record = copy / ".deckodds.json"
    record.write_text(json.dumps(json.loads(record.read_text()) | later))
    assert "from a later deckodds" in refusal(copy, capsys)


@pytest.mark.parametrize(
    "damage",
    [
        *(b"", b"\xff\x00\xfe", b"[]", b'{"format": 1}', b'{"format": 1, "files": {"LICE'),
        *({key: None} for key in ("format", "version", "files", "config")),
        {"files": {}},
        {"config": {}},
        {"files": {"_config.yml": 7}},
        {"files": {"_config.yml": "0" * 16, "book/../../notes.txt": "0" * 16}},
        {"files": {"_config.yml": "0" * 16, "": "0" * 16}},
    ],
)
def test_a_damaged_record_stops_the_update(copy, capsys, damage):
    record = copy / ".deckodds.json"
    if isinstance(damage, dict):
        damage = json.dumps(json.loads(record.read_text()) | damage).encode()
    record.write_bytes(damage)
    assert ".deckodds.json is damaged" in refusal(copy, capsys)


def finished(folder, capsys):
    """What an update leaves, and what it says."""
    capsys.readouterr()
    copies.update(folder)
    return contents(folder), capsys.readouterr().out.replace(str(folder), "")


@pytest.fixture
def uninterrupted(edited, tmp_path, capsys):
    return finished(shutil.copytree(edited, tmp_path / "whole"), capsys)


def test_a_copy_with_its_record_deleted_updates_just_the_same(copy, uninterrupted, capsys):
    (copy / ".deckodds.json").unlink()
    files, report = uninterrupted
    but_the_old_record = {n: data for n, data in files.items() if "/.deckodds.json" not in n}
    assert finished(copy, capsys) == (but_the_old_record, report)


@contextmanager
def stopped_at(step):
    """Press Ctrl+C just after so many changes to the disk. A write stops halfway."""
    changes = []

    def stopping(change):
        def changed(*arguments, **options):
            change(*arguments, **options)
            changes.append(arguments)
            if len(changes) == step:
                if change.__name__ == "write_bytes":
                    os.truncate(arguments[0], len(arguments[1]) // 2)
                raise KeyboardInterrupt

        return changed

    with pytest.MonkeyPatch.context() as patch, suppress(KeyboardInterrupt):
        for name in ("mkdir", "replace", "rmdir", "unlink"):
            patch.setattr(os, name, stopping(getattr(os, name)))
        patch.setattr(Path, "write_bytes", stopping(Path.write_bytes))
        yield changes


@pytest.mark.parametrize("stride", [43, pytest.param(1, marks=pytest.mark.scheduled)])
def test_an_update_stopped_at_any_step_ends_as_a_whole_one(
    edited, uninterrupted, tmp_path, capsys, stride
):
    for step in count(1, stride):
        copy = shutil.copytree(edited, tmp_path / "stopped")
        with stopped_at(step) as changes:
            copies.update(copy)
        if len(changes) < step:
            break
        reported = capsys.readouterr().out.replace(str(copy), "")
        if not reported:
            with stopped_at(step // 4 + 1):  # the second try stops too, perhaps while it undoes
                copies.update(copy)
        files, report = finished(copy, capsys)
        assert (files, reported or report) == uninterrupted, step
        shutil.rmtree(copy)
    assert step > 100


def test_an_update_that_runs_out_of_room_changes_no_page_and_can_be_run_again(
    copy, uninterrupted, capsys
):
    before = contents(copy)
    code = (
        "import resource, sys; from deckodds.__main__ import main\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)); sys.exit(main())"
    )
    command = [sys.executable, "-B", "-c", code, "book", "--update", copy]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert "Nothing is lost" in done.stderr
    assert before.items() <= contents(copy).items()
    assert finished(copy, capsys) == uninterrupted


def stop_when_it_reports(copy, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(sys.stdout, "write", interrupt)
        assert main(["book", "--update", str(copy)]) == 130


def test_an_edit_made_after_a_stopped_update_is_kept(copy, monkeypatch, capsys):
    stop_when_it_reports(copy, monkeypatch)
    assert "Run the command again" in capsys.readouterr().err
    edit(copy / "_config.yml", "Шансы", "Шансы 2")
    (copy / "book/glossary.md").write_text("# Words")
    (copy / "make.py").write_text("# mine")
    files, report = finished(copy, capsys)
    assert files["book/glossary.md"] == b"# Words"
    assert "Шансы 2" in files["_config.yml"].decode()
    assert b"book_kernels" not in files["_config.yml"]
    assert b"# mine" in files.values()
    assert "Your changes to make.py are only in" in report


@pytest.mark.parametrize("step", [1, 50, 200])
def test_a_new_copy_that_was_stopped_can_be_written_again(tmp_path, step):
    copies.create(tmp_path / "whole")
    with stopped_at(step):
        copies.create(tmp_path / "stopped")
    assert not (tmp_path / "stopped/.deckodds.json").exists()
    copies.create(tmp_path / "stopped")
    assert contents(tmp_path / "stopped") == contents(tmp_path / "whole")
