"""A chapter's inputs as plain values, which a link can carry. Nothing in a link is ever run."""

import ast
from collections.abc import Mapping
from pprint import pformat

_WIDTH = 44  # characters that fit a phone's editor
_LONGEST_VALUE = 20_000  # characters


def assignments(code: str) -> dict[str, ast.expr]:
    """Each input of the book's own cell, with the expression that it is set to."""
    found = {}
    for statement in ast.parse(code).body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)]):
                found[name] = statement.value
    return found


def plain_value(text: str) -> object:
    """A number, a text, or a list, tuple, set or dict of those. Anything else is a ValueError."""
    if len(text) > _LONGEST_VALUE:
        raise ValueError(f"it is longer than {_LONGEST_VALUE:,} characters")
    try:
        value = ast.literal_eval(text)
        ast.literal_eval(repr(value))  # 1e999 is plain, but its value is written as a name
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        raise ValueError("it is not a plain value, such as 4, 'Bash' or [0, 1, 1]") from None
    return value


def query_for(inputs: Mapping[str, object]) -> dict[str, str] | None:
    """A link's fields, or None if some value is not plain."""
    try:
        query = {name: repr(value) for name, value in inputs.items()}
        same = all(plain_value(query[name]) == value for name, value in inputs.items())
    except Exception:  # a reader's own class can fail in any way
        return None
    return query if same else None


def code_for(query: Mapping[str, str], code: str) -> str:
    """The book's cell of inputs, with a link's values written in place of its own."""
    for name, text in query.items():
        inputs = assignments(code)
        if name not in inputs:
            raise ValueError(f"{name} is not one of this chapter's inputs: {', '.join(inputs)}")
        try:
            value = plain_value(text)
        except ValueError as problem:
            raise ValueError(f"{name} cannot be read, as {problem}") from None
        code = _replaced(code, inputs[name], _as_typed(value))
    return code


def _as_typed(value: object) -> str:
    if isinstance(value, str) and _fits_triple_quotes(value):
        return f'"""{value}"""'
    return pformat(value, width=_WIDTH, compact=True, sort_dicts=False)


def _fits_triple_quotes(text: str) -> bool:
    """Whether this is several lines, with nothing in them that Python would read as more."""
    one_line = text.replace("\n", "")
    return one_line != text and one_line.isprintable() and set(text).isdisjoint('"\\')


def _replaced(code: str, node: ast.expr, text: str) -> str:
    lines = code.encode().splitlines(keepends=True)  # a node's columns count bytes
    last = (node.end_lineno or node.lineno) - 1
    before = [*lines[: node.lineno - 1], lines[node.lineno - 1][: node.col_offset]]
    after = [lines[last][node.end_col_offset :], *lines[last + 1 :]]
    return b"".join([*before, text.encode(), *after]).decode()
