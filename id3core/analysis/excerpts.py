"""Copies of the core's own functions, for exported code that must behave as they do."""

import ast
from collections.abc import Iterable
from inspect import getsource
from types import ModuleType


def excerpt(modules: Iterable[ModuleType], names: set[str]) -> tuple[list[str], list[str]]:
    """The imports and the definitions that `names` need, from modules given in the order of their imports."""
    statements = [
        (statement, source)
        for source in map(getsource, modules)
        for statement in ast.parse(source).body
        if not (isinstance(statement, ast.ImportFrom) and str(statement.module).startswith("id3core"))
    ]
    wanted, found = set(names), set[int]()
    while more := {at for at, (each, _) in enumerate(statements) if _defined(each) & wanted} - found:
        found |= more
        wanted.update(
            node.id for at in more for node in ast.walk(statements[at][0]) if isinstance(node, ast.Name)
        )
    imports, definitions = set(), []
    for statement, source in (statements[at] for at in sorted(found)):
        text = str(ast.get_source_segment(source, statement))
        if isinstance(statement, ast.Import | ast.ImportFrom):
            imports.add(text)
        else:
            definitions.append(text)
    return sorted(imports, key=lambda line: (line.startswith("from"), line)), definitions


def _defined(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.Import(names) | ast.ImportFrom(names=names):
            return {alias.asname or alias.name for alias in names}
        case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return {name}
    return set()
