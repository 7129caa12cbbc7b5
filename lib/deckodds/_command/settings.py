"""Bring a teacher's _config.yml up to date: our new settings, with their changes and comments."""

import io
import re
from difflib import SequenceMatcher
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

_ABSENT = object()  # since None is a value that a setting can have
_COMMENT = re.compile(r"(^|\s+)#.*")


def plain_settings(data: bytes) -> dict[str, Any]:
    """Our own settings, as a record holds them."""
    return dict(YAML(typ="safe", pure=True).load(data))


def merged_file(base: dict[str, Any], theirs: bytes, ours: bytes) -> bytes:
    """Their file, with all that changed from `base` to ours. A broken one raises `ValueError`."""
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = 10_000  # so that no line is folded
    yaml.indent(mapping=2, sequence=4, offset=2)
    try:
        text = theirs.decode("utf-8-sig").replace("\r\n", "\n")
        before, settings = yaml.load(text), yaml.load(text)
    except UnicodeDecodeError:
        raise ValueError("it is not saved as UTF-8") from None
    except YAMLError as problem:
        raise ValueError(str(problem)) from None
    if not isinstance(settings, dict):
        raise ValueError("it holds no settings")
    _merge_mapping(base, settings, yaml.load(ours))
    if settings == before:
        return theirs
    written = io.StringIO()
    yaml.dump(settings, written)
    line_end = "\r\n" if b"\r\n" in theirs else "\n"
    return "".join(line + line_end for line in _with_comments(text, written.getvalue())).encode()


def _merged_value(base: Any, theirs: Any, ours: Any) -> Any:
    """One setting's new value. Their mappings and lists change in place, to keep their comments."""
    if ours == base or theirs == ours:
        return theirs
    for kind, merge in ((dict, _merge_mapping), (list, _merge_list)):
        if isinstance(theirs, kind) and all(_is_absent_or(kind, side) for side in (base, ours)):
            merge(_or_empty(kind, base), theirs, _or_empty(kind, ours))
            return _ABSENT if ours is _ABSENT and not theirs else theirs
    return ours if theirs == base else theirs


def _is_absent_or(kind: type, value: object) -> bool:
    return value is _ABSENT or isinstance(value, kind)


def _or_empty(kind: type, value: object) -> Any:
    return kind() if value is _ABSENT else value


def _merge_mapping(base: Any, theirs: Any, ours: Any) -> None:
    for key in dict.fromkeys([*theirs, *ours]):
        before = theirs.get(key, _ABSENT)
        after = _merged_value(base.get(key, _ABSENT), before, ours.get(key, _ABSENT))
        if after is _ABSENT:
            theirs.pop(key, None)
        elif after is not before:
            theirs[key] = after


def _merge_list(base: Any, theirs: Any, ours: Any) -> None:
    """Our items in our order, less those that they took out, and then those that they added."""
    wanted = [item for item in ours if item in theirs or item not in base]
    wanted += [item for item in theirs if item not in base and item not in ours]
    for place in reversed(range(len(theirs))):
        if theirs[place] not in wanted:
            del theirs[place]
    for place, item in enumerate(wanted):
        if item in theirs[place:]:
            found = theirs.index(item, place)
            if found == place:
                continue
            del theirs[found]
        theirs.insert(place, item)


def _with_comments(old_text: str, new_text: str) -> list[str]:
    """The new lines, and the comments that ruamel.yaml drops along with a setting next to them."""
    old, new = old_text.splitlines(), new_text.splitlines()
    lines = []
    for change, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if change != "equal":
            comments = [found[0].strip() for found in map(_COMMENT.search, old[start:end]) if found]
            lines += [comment for comment in comments if f"{comment}\n" not in new_text]
        lines += new[new_start:new_end]
    return lines
