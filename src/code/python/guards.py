"""Makes code count its work, and say what it writes to. The twin of src/code/typescript/guards.ts."""
import ast
from itertools import takewhile

# A loop reports after this many rounds. It is a power of two, so that one `&` tells.
STINT = 256


def statements(text: str, place: ast.AST) -> list[ast.stmt]:
    """Code of ours, which counts as standing on the line of `place`."""
    body = ast.parse(text).body
    for node in (inner for statement in body for inner in ast.walk(statement)):
        if hasattr(node, "lineno"):
            node.lineno = node.end_lineno = place.lineno
            node.col_offset = node.end_col_offset = place.col_offset
    return body


# `__beat__` is true once in many times, and costs no call of a Python function until then.
TICK = "__beat__() and __spend__()"


def through(function: str, value: ast.expr) -> ast.expr:
    call = statements(f"{function}()", value)[0].value
    call.args = [value]
    return call


class Guards(ast.NodeTransformer):
    """Given code is trusted to end but for its `while`s, which may follow the reader's links."""

    def __init__(self, own: bool) -> None:
        self.own, self.loops = own, 0

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        first = int(ast.get_docstring(node) is not None)
        node.body[first:first] = statements(TICK, node)
        return node

    def visit_While(self, node: ast.While | ast.For) -> list[ast.AST]:
        self.generic_visit(node)
        self.loops += 1
        count = f"__rounds{self.loops}__"
        node.body[:0] = statements(f"{count} += 1\nif not {count} & {STINT - 1}: __loop__({count})", node)
        return [*statements(f"{count} = 0\n{TICK}", node), node]

    def visit_For(self, node: ast.For) -> ast.AST | list[ast.AST]:
        return self.visit_While(node) if self.own else self.generic_visit(node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = ast.BoolOp(ast.Or(), [statements(TICK, node)[0].value, node.body])
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        if self.own:
            node.ifs.insert(0, statements(f"not ({TICK})", node.iter)[0].value)
        return node

    def changing(self, thing: ast.expr) -> ast.expr:
        """`self` is passed over, because a search writes to it all the time."""
        mine = not self.own or isinstance(thing, ast.Starred) or getattr(thing, "id", "") == "self"
        return thing if mine else through("__changing__", thing)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if node.attr == "__dict__" or not isinstance(node.ctx, ast.Load):
            node.value = self.changing(node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if getattr(node.func, "id", "") in ("setattr", "delattr", "vars") and node.args:
            node.args[0] = self.changing(node.args[0])
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        """No `except` may swallow the interruption."""
        self.generic_visit(node)
        node.body[:0] = statements("__guard__()", node)
        return node


# Beside these, a `return` may not be the function's end, or a variable not its own.
UNCLEAR = (ast.Try, ast.With, ast.FunctionDef, ast.Nonlocal)


class Draws(ast.NodeTransformer):
    """Prepares the reader's code for undecided draws. The twin of operators.ts."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        match node.value:
            case ast.Call(func=ast.Name(id="print")):
                [printing] = statements("with __chance__.printing: pass", node)
                printing.body = [node]
                return printing
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id == "type" and len(node.args) == 1:
            node.args = [through("__chance__.alike", node.args[0])]
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        """`is` cannot be overloaded."""
        self.generic_visit(node)
        sides = [node.left, *node.comparators]
        words = any(isinstance(side, ast.Constant) and type(side.value) is not int for side in sides)
        if not words and any(isinstance(sign, (ast.Is, ast.IsNot)) for sign in node.ops):
            node.left, *node.comparators = [through("__chance__.decided", side) for side in sides]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """A function that ends by calling itself with its own parameters is a loop."""
        given = [argument.arg for argument in node.args.args]
        again = {f"{node.name}({', '.join(given)})", f"self.{node.name}({', '.join(given[1:])})"}
        inner = [each for statement in node.body for each in ast.walk(statement)]
        ends = [each for each in inner if isinstance(each, ast.Return) and each.value and ast.unparse(each.value) in again]
        self.generic_visit(node)
        if not ends or node.decorator_list or any(isinstance(each, UNCLEAR) for each in inner):
            return node
        made = {each.id for each in inner if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
        ask = f"__chance__.round('{node.lineno}', {{}}, {tuple(made - set(given))})"
        for end in ends:
            end.value = statements(f"({ask.format('__begun__')}, {ast.unparse(end.value)})[1]", end)[0].value
        node.body[:0] = statements(f"__begun__ = {ask.format(None)}", node)
        return node

    def visit_While(self, node: ast.While) -> list[ast.AST]:
        last = f"__round{node.lineno}_{node.col_offset}__"
        ask = f"{last} = __chance__.round({last!r}, {last}, {set_first(node.body)})"
        self.generic_visit(node)
        node.body[:0] = statements(ask, node)
        return [*statements(f"{last} = None", node), node]


def set_first(body: list[ast.stmt]) -> tuple[str, ...]:
    """The variables that a round sets before it reads them. They may hold anything when it begins."""
    read, names = set(), []
    for statement in takewhile(lambda node: isinstance(node, (ast.Assign, ast.Expr)), body):
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                read.add(node.id)
        targets = [each for target in getattr(statement, "targets", []) for each in getattr(target, "elts", [target])]
        names += [name.id for name in targets if isinstance(name, ast.Name) and name.id not in read]
    return tuple(names)
