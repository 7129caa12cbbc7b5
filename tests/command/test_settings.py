"""A teacher's settings take in a new edition's changes, and keep their own."""

import pytest
import yaml

from deckodds._command.settings import merged_file


def merged(base, theirs, ours):
    return merged_file(yaml.safe_load(base), theirs.encode(), ours.encode()).decode()


@pytest.mark.parametrize(
    ("base", "theirs", "ours", "expected"),
    [
        ("a: 1", "a: 1", "a: 2", "a: 2"),
        ("a: 1", "a: 3", "a: 2", "a: 3"),
        ("a: 1", "a: null", "a: 2", "a: null"),
        ("a: 1", "{a: 1, mine: null}", "{a: 1, b: []}", "{a: 1, b: [], mine: null}"),
        ("{a: 1, b: 1}", "a: 1", "{a: 2, b: 2}", "a: 2"),
        ("{a: 1, b: 1}", "{a: 3, b: 1}", "a: 1", "a: 3"),
        ("{a: 1, b: 1}", "{a: 1, b: 3}", "a: 1", "{a: 1, b: 3}"),
        ("{a: 1, b: {c: [x]}}", "{a: 3, b: {c: [x]}}", "a: 1", "a: 3"),
        ("{a: 1, b: {c: [x]}}", "{a: 1, b: {c: [x, mine]}}", "a: 1", "{a: 1, b: {c: [mine]}}"),
        ("a: [x, y, z]", "a: [mine, x, z]", "a: [new, z, y]", "a: [new, z, mine]"),
        ("a: [x, y]", "a: [y, mine, x]", "a: [x, y]", "a: [y, mine, x]"),
        ("a: [x, y]", "a: [x, y, mine]", "a: [y, x]", "a: [y, x, mine]"),
        ("a: [x]", "a: [x]", "a: []", "a: []"),
        ("a: [x]", "a: [x]", "a: x", "a: x"),
        ("a: 1", "{a: 1, b: [mine]}", "{a: 1, b: [new]}", "{a: 1, b: [new, mine]}"),
        ("a: 1", "{a: 1, b: {mine: 1}}", "{a: 1, b: {new: 1}}", "{a: 1, b: {mine: 1, new: 1}}"),
        ("a: 1", "{a: 1, b: off, c: 'off'}", "a: 2", "{a: 2, b: false, c: 'off'}"),
    ],
)
def test_a_setting_follows_whoever_changed_it_and_the_teacher_wins(base, theirs, ours, expected):
    assert yaml.safe_load(merged(base, theirs, ours)) == yaml.safe_load(expected)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_the_changed_line_of_the_file_changes(line_end):
    theirs = f"# Мой курс\ntitle: 'Шансы' # 10 «Д»\n\nnote: {'длинно ' * 30}!\nlist:\n  - x\na: 1\n"
    theirs = theirs.replace("\n", line_end)
    assert merged("a: 1", theirs, "a: 2") == theirs.replace("a: 1", "a: 2")


def test_a_file_that_needs_no_change_keeps_its_own_layout():
    theirs = "\ufeffa:     1\nlist:\n- x\n"
    assert merged("a: 1", theirs, "a: 1") == theirs
