"""The names that a statement reads and writes, found without running it."""

import ast
from collections.abc import Iterable, Iterator

_FUNCTIONS = ast.FunctionDef, ast.Lambda
_COMPREHENSIONS = ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp
# The methods by which a list, dict, set or Counter changes itself.
_MUTATORS = {"append", "extend", "insert", "remove", "pop", "popitem", "clear", "sort", "reverse"}
_MUTATORS |= {"add", "discard", "update", "subtract", "setdefault"}


def statements(code: str, place: str = "") -> list[ast.stmt]:
    """With an import for each name, so that one that fails does not take the others with it."""
    found: list[ast.stmt] = []
    for node in ast.parse(code, place).body:
        if isinstance(node, ast.ImportFrom):
            singles = (ast.ImportFrom(node.module, [name], node.level) for name in node.names)
            found += [ast.copy_location(single, node) for single in singles]
        else:
            found.append(node)
    return found


def written(node: ast.AST) -> Iterator[str]:
    """The names that a statement sets, or whose value it changes in place."""
    match node:
        case ast.alias(name=name, asname=short):
            yield short or name.partition(".")[0]
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            yield name
            return
        case ast.comprehension() | ast.Lambda():  # their names are their own
            return
        case ast.Name(id=name, ctx=ast.Store() | ast.Del()):
            yield name
        case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
            yield from _root(node)
        case ast.Attribute(attr=method) if method in _MUTATORS:
            yield from _root(node)
    for child in ast.iter_child_nodes(node):
        yield from written(child)


def _root(node: ast.expr) -> Iterator[str]:
    """The `rows` of `rows[0].append`."""
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id


def loaded(statement: ast.stmt) -> set[str]:
    """The names whose earlier values a statement looks up."""
    return set(_free([statement], set()))


def read(statement: ast.stmt) -> set[str]:
    """The names whose earlier values can bear on a statement, or on what it leaves behind."""
    own: set[str] = set()
    used = set(_free([statement], own))
    return used | (set(written(statement)) - own)  # a name that it may not set keeps its value


def read_when_called(statement: ast.stmt) -> set[str]:
    """The names that the functions which a statement defines look up each time they are called."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return read(statement)
    functions = [node for node in ast.walk(statement) if isinstance(node, _FUNCTIONS)]
    return set(_free(functions, set())) & read(statement)


def _free(nodes: Iterable[ast.AST], own: set[str]) -> Iterator[str]:
    """The names that these nodes read before they set them. Those that they set go into `own`."""
    for node in nodes:
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                own.add(name)
            case ast.Name(id=name) if name not in own:
                yield name
            case ast.alias():
                own.update(written(node))
            case ast.If():
                yield from _free_in_branches(node, own)
            case _ if isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS, ast.ClassDef)):
                if isinstance(node, ast.FunctionDef | ast.ClassDef):
                    own.add(node.name)
                yield from _free(_in_running_order(node), set(own))
            case _:
                yield from _free(_in_running_order(node), own)


def _free_in_branches(node: ast.If, own: set[str]) -> Iterator[str]:
    yield from _free([node.test], own)
    if_so, if_not = set(own), set(own)
    yield from _free(node.body, if_so)
    yield from _free(node.orelse, if_not)
    own |= if_so & if_not


def _in_running_order(node: ast.AST) -> list[ast.AST]:
    children = list(ast.iter_child_nodes(node))
    first: list[ast.AST] = []
    match node:
        case ast.AugAssign(target=ast.Name(id=name)):
            first = [ast.Name(name, ast.Load()), node.value]
        case ast.Assign() | ast.NamedExpr():
            first = [node.value]
        case ast.AnnAssign(value=ast.expr() as value):
            first = [value]
        case ast.For() | ast.comprehension():
            first = [node.iter]
        case ast.arguments():
            first = [*node.defaults, *filter(None, node.kw_defaults)]
        case _ if isinstance(node, _COMPREHENSIONS):
            first = [*node.generators]
    return first + [child for child in children if child not in first]
