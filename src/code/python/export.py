"""Writes the parts of a job out for one file, in which each keeps a scope of its own. It runs as a job."""
import ast
import builtins
import importlib
import sys
from collections.abc import Iterator

INDENT = "    "
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)


def at_top(node: ast.AST) -> Iterator[ast.AST]:
    """All that belongs to the same scope as this statement."""
    yield node
    if not isinstance(node, SCOPES):
        for inner in ast.iter_child_nodes(node):
            yield from at_top(inner)


def names_of(nodes: Iterator[ast.AST], use: type) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


def bound_by(statement: ast.stmt) -> set[str]:
    nodes = list(at_top(statement))
    imported = {node.asname or node.name.split(".")[0] for node in nodes if isinstance(node, ast.alias)}
    defined = {node.name for node in nodes if isinstance(node, SCOPES) and hasattr(node, "name")}
    return names_of(nodes, ast.Store) | imported | defined


def rewritten(node: ast.AST, tree: ast.Module, scoped: bool) -> str | None:
    """What has to stand in place of this statement, if anything. Nothing at all is the empty text."""
    if isinstance(node, ast.Global) and scoped:
        top = any(node in at_top(statement) for statement in tree.body)
        return "pass" if top else f"nonlocal {', '.join(node.names)}"
    if not isinstance(node, ast.ImportFrom):
        return None
    if node.level or node.module == "__future__" or node.module.split(".")[0] not in sys.stdlib_module_names:
        return "" if node in tree.body and not scoped else "pass"
    if node.names[0].name != "*" or not scoped:
        return None
    # Python allows a star only at the top of a file.
    module = importlib.import_module(node.module)
    used = names_of(ast.walk(tree), ast.Load) & set(getattr(module, "__all__", dir(module)))
    return f"from {node.module} import {', '.join(sorted(used))}" if used else "pass"


def replaced(source: str, edits: list[tuple[ast.AST, str]]) -> str:
    """Each text stands in place of its node."""
    # The tree counts its columns in bytes.
    lines = source.encode().split(b"\n")
    for node, text in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset), reverse=True):
        first, last = node.lineno - 1, node.end_lineno - 1
        lines[first : last + 1] = [lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]]
    return b"\n".join(lines).decode().strip("\n")


def edited(source: str, scoped: bool) -> str:
    tree = ast.parse(source)
    edits = [(node, text) for node in ast.walk(tree) if (text := rewritten(node, tree, scoped)) is not None]
    return replaced(source, edits)


def indented(source: str) -> str:
    """A line that begins inside a string stays where it is."""
    texts = [node for node in ast.walk(ast.parse(source)) if isinstance(node, (ast.Constant, ast.JoinedStr))]
    inside = {line for node in texts for line in range(node.lineno, node.end_lineno)}
    lines = source.split("\n")
    return "\n".join(line if i in inside or not line else INDENT + line for i, line in enumerate(lines))


def joining(source: str) -> str:
    """Where a call stands at the left margin, each method joins at once, as in link.py."""
    body, lines = ast.parse(source).body, source.split("\n")
    if any(isinstance(node, ast.Call) for statement in body for node in at_top(statement)):
        for node in reversed(body):
            if isinstance(node, ast.FunctionDef) and [each.arg for each in node.args.args[:1]] == ["self"]:
                lines.insert(node.end_lineno, f"Spiel.{node.name} = {node.name}")
    return "\n".join(lines)


def scoped(source: str, provides: list[str], known: set[str]) -> str:
    """As a function, whose variables are what the reader's code takes for global."""
    shared = {name for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Global) for name in node.names}
    source = edited(source, True)
    bound, early = set(), set()
    for statement in ast.parse(source).body:
        early |= names_of(at_top(statement), ast.Load) - bound
        bound |= bound_by(statement)
    # What is read before it is set comes from outside.
    given = [f"{name}={name}" for name in sorted((early & bound | shared - bound) & known - {"Spiel"})]
    first = [f"{name}: object" for name in sorted(shared - bound - known)]
    methods = [name.removeprefix("Spiel.") for name in provides if "." in name]
    functions = ", ".join(name for name in provides if "." not in name)
    last = [f'Spiel = join_method(_base, "{name}", locals())' for name in methods]
    if methods:
        given, first = ["_base=Spiel", *given], ["class Spiel(_base): pass", *first]
        source = joining(source)
    if functions:
        last.append(f"return {functions}")
    body = [*(INDENT + line for line in first), indented(source), *(INDENT + line for line in last)]
    return "\n".join([f"def own({', '.join(given)}):", *body, "", f"{functions} = own()" if functions else "own()"])


def valid(part: dict) -> str:
    try:
        source = part["source"].replace("\r\n", "\n")
        ast.parse(source)
        return source
    except SyntaxError:
        return part["tidied"]


def exported(parts: list[dict]) -> list[str]:
    known, texts = set(vars(builtins)), []
    for part in parts:
        source = valid(part)
        if "provides" in part:
            texts.append(scoped(source, part["provides"], known))
        else:
            texts.append(edited(source, False))
            known.update(*map(bound_by, ast.parse(source).body))
    return texts
