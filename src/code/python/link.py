"""Runs the parts of a job, each in its scope. The twin of src/code/typescript/link.ts."""
import ast
import sys
from functools import lru_cache
from types import CodeType

from .faults import PREFIX
from .guards import Draws, Guards, statements
from .instrument import with_tracer
from .join import join_method


def parsed(source: str, tidied: str | None, file: str) -> ast.Module:
    """Valid code is not tidied."""
    try:
        return ast.parse(source, file)
    except SyntaxError:
        return ast.parse(tidied or source, file)


@lru_cache(maxsize=64)
def compiled(source: str, tidied: str | None, name: str | None, joins: bool, traced: bool, followed: bool) -> CodeType:
    file = PREFIX + name if name else "given"
    tree = parsed(source, tidied, file)
    tree.body = [node for node in tree.body if not imports_a_part(node)]
    if name and traced:
        tree = with_tracer(tree)
    if name and followed:
        tree = Draws().visit(tree)
    tree = Guards(bool(name)).visit(tree)
    if joins:
        tree.body = [each for node in tree.body for each in (node, *joining(node))]
    return compile(ast.fix_missing_locations(tree), file, "exec")


def joining(node: ast.stmt) -> list[ast.stmt]:
    """A method joins its piece's kind of game at once, so that the lines below it can try it out."""
    method = isinstance(node, ast.FunctionDef) and [each.arg for each in node.args.args[:1]] == ["self"]
    return statements(f"Spiel.{node.name} = {node.name}", node) if method else []


def imports_a_part(node: ast.stmt) -> bool:
    """A reader may have copied such a line from the engine. What it names is there anyway."""
    if not isinstance(node, ast.ImportFrom):
        return False
    return node.level > 0 or node.module.split(".")[0] not in sys.stdlib_module_names


def run_part(part: dict, job: dict, shared: dict) -> str | None:
    """Runs a part and shares what it provides. Returns the first such name that it lacks."""
    provides = part.get("provides")
    joins = any("." in name for name in provides or ())
    how = joins, bool(job.get("trace")), bool(job.get("follow"))
    code = compiled(part["source"], part.get("tidied"), part.get("name"), *how)
    if provides is None:
        exec(code, shared)
        return None

    # With the shared names as its built-ins, the part sees them and can hide them, but not change them.
    own = {"__builtins__": shared, "__name__": "__main__"}
    if joins:
        own["Spiel"] = type("Spiel", (shared["Spiel"],), {"__module__": "__main__"})
    exec(code, own)
    for owner, _, name in (name.rpartition(".") for name in provides):
        if owner:
            own[owner] = join_method(shared[owner], name, own)
        elif name in own:
            shared[name] = own[name]
        if own.get(owner) is None if owner else name not in own:
            return name
    return None
