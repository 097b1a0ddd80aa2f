# What a cell's definitions do to the engine. An exported notebook carries this file along.
import ast
import builtins


def defined_by(node: ast.stmt) -> list[str]:
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return [node.name]
    targets = node.targets if isinstance(node, ast.Assign) else []
    return [target.id for target in targets if isinstance(target, ast.Name)]


def adopt_into(shared: dict, name: str, value: object) -> None:
    """A method joins `Spiel`. A function or a constant takes the place of ours of that name.
    So does a class, and keeps the methods that it lacks."""
    given, code = shared.get(name), getattr(value, "__code__", None)
    if code and code.co_varnames[: code.co_argcount][:1] == ("self",):
        setattr(shared["Spiel"], name, value)
    elif given is not None and not hasattr(builtins, name):
        if name.isupper() or callable(value) and callable(given):
            shared[name] = value
    if isinstance(value, type) and isinstance(given, type) and shared[name] is value:
        for key in vars(given).keys() - set(dir(value)):
            setattr(value, key, vars(given)[key])
