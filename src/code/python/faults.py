"""Turns an exception into a fault, as src/code/job.ts describes it."""
import re
import traceback
from types import FrameType

# The file name that a named part is compiled under.
PREFIX = "part:"


def place(frame: FrameType | None) -> dict:
    """The innermost named part that is running, and its line."""
    while frame and not frame.f_code.co_filename.startswith(PREFIX):
        frame = frame.f_back
    if not frame:
        return {}
    return {"part": frame.f_code.co_filename.removeprefix(PREFIX), "line": frame.f_lineno}


def fault_of(error: BaseException) -> dict:
    fault = {"original": f"{type(error).__name__}: {error}"[:500], **kind_of(error)}
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename.startswith(PREFIX):
            fault.update(part=frame.f_code.co_filename.removeprefix(PREFIX), line=line)
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(PREFIX):
        fault.update(
            part=error.filename.removeprefix(PREFIX),
            line=error.lineno,
            original=f"{type(error).__name__}: {error.msg}",
        )
    return fault


def kind_of(error: BaseException) -> dict:
    message = str(error)
    quoted = re.search(r"'(\w+)'", message)
    match error:
        case IndentationError():
            return {"kind": "indent"}
        case SyntaxError() if re.match("'(await|async) ?.*' outside", message):
            return {"kind": "await"}
        case SyntaxError():
            return {"kind": "syntax"}
        case RecursionError():
            return {"kind": "recursion"}
        case PermissionError() | FileNotFoundError():
            return {"kind": "file"}
        case MemoryError():
            return {"kind": "memory"}
        case NameError() if quoted:
            return {"kind": "name", "subject": quoted[1]}
        case AttributeError() | TypeError() if "'NoneType'" in message or "NoneType obj" in message:
            return {"kind": "nothing", "subject": "None"}
        case AttributeError() if error.name:
            return {"kind": "attribute", "subject": error.name}
        case IndexError():
            return {"kind": "index"}
        case TypeError() if call := re.match(r"(?:\S*\.)?(\w+)\(\) (?:takes|missing)", message):
            return {"kind": "arguments", "subject": call[1]}
        case TypeError():
            return {"kind": "type"}
    return {"kind": "other"}
