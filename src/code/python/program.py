"""One job in Python, as src/code/program.ts describes it. Its replies are JSON text."""
import builtins
import gc
import json
import math
import sys
from collections.abc import Callable
from functools import partial
from itertools import cycle

from . import stand_ins
from .cells import Cells
from .chance import SHARED, Chance
from .draws import Card, Undecided, Whole, decided
from .faults import fault_of
from .host import HOST, LOT
from .instrument import TRACER
from .link import run_part
from .memory import Memory
from .steps import LISTS, Tracer, word_for

RECURSION = 400


class Program:
    def __init__(self, job: str, followed: bool, watch: object, dice: object, steps: int) -> None:
        # The answer that was left open.
        self.open: list[object] = []
        self.shared: dict = {}
        self.memory = Memory((self.shared, self.open, SHARED, stand_ins.ENVIRON))
        stand_ins.put_in_place(followed)
        HOST.serve(watch, dice)
        self.job = json.loads(job) | {"follow": followed}
        gc.collect()
        sys.stdin = sys.stdout = sys.stderr = HOST
        sys.settrace(None)
        sys.setrecursionlimit(RECURSION)

        self.tracer = Tracer(HOST, steps)
        ours = {
            TRACER: self.tracer,
            "__beat__": partial(next, cycle([False] * (LOT - 1) + [True])),
            "__spend__": HOST.spend,
            "__loop__": HOST.loop,
            "__guard__": HOST.guard,
            "__changing__": self.memory.changing,
            "__chance__": Chance(self.memory.number_with),
            "input": HOST.read,
            "print": HOST.print,
            **({"iter": stand_ins.ITER} if followed else {}),
        }
        self.shared |= vars(builtins) | ours | {"__name__": "engine", "__builtins__": builtins}
        self.memory.ignore(self.shared.values())
        self.cells = Cells(self.shared)
        parts = self.job["parts"]
        self.given = next((i for i, part in enumerate(parts) if part.get("name")), len(parts))

    def attempt(self, following: bool, work: Callable[..., str], *given: object) -> str:
        HOST.begin(following)
        try:
            reply = work(*given)
            HOST.guard()
            return reply
        except BaseException as error:
            stopped = HOST.stopped_at
            return json.dumps({"fault": fault_of(error) if stopped is None else {"kind": "other", **stopped}})

    def run(self, parts: list[dict]) -> str:
        for part in parts:
            if subject := run_part(part, self.job, self.shared):
                return json.dumps({"fault": {"kind": "missing", "part": part["name"], "subject": subject}})
        return "{}"

    def prepare(self) -> str:
        return self.attempt(False, self.run, self.job["parts"][: self.given])

    def start(self, following: bool) -> str:
        return self.attempt(following, self.run, [part for part in self.job["parts"][self.given :] if "cell" not in part])

    def cell(self, index: int, traced: bool) -> str:
        self.tracer.on = traced
        return self.attempt(False, self.cells.run, self.job["parts"][index], bool(self.job.get("trace")))

    def call(self, following: bool, given: str | None) -> str:
        return self.attempt(following, self.answer, given)

    def call_each(self, inputs: str, begin: Callable[[int], None], traced: bool) -> str:
        """The reply, and on a second line the answers."""
        entry, answers, self.tracer.on = self.shared[self.job["entry"]], [], traced

        def work() -> str:
            for place, given in enumerate(json.loads(inputs)):
                HOST.due = begin, place
                answer = entry(given)
                if HOST.stopped_at is not None:
                    break
                answers.append(answer)
            return "{}"

        reply = self.attempt(False, work)
        HOST.due = None
        return f"{reply}\n{as_json(answers)}"

    def answer(self, given: str | None) -> str:
        """A value goes out behind a `=`, which spares it being wrapped up as text a second time."""
        value = self.shared[self.job["entry"]](json.loads(given)) if given else self.open.pop()
        if given and HOST.following and type(value) in (Card, Whole):
            self.open.append(value)
            return '{"open": true}'
        return "=" + as_json(decided(value))

    def trace(self) -> str:
        return json.dumps(self.tracer.trace)


ENCODER = json.JSONEncoder(allow_nan=False)


def as_json(value: object) -> str:
    try:
        return ENCODER.encode(value)
    except (TypeError, ValueError):
        return ENCODER.encode(plain(value))


def plain(value: object, levels: int = 50) -> object:
    """What JSON has no word for goes out as text, and a set as a list."""
    if isinstance(value, Undecided):
        return value.number()
    if levels and isinstance(value, LISTS):
        return [plain(item, levels - 1) for item in value]
    if levels and isinstance(value, dict):
        return {str(key): plain(item, levels - 1) for key, item in value.items()}
    if isinstance(value, float) and not math.isfinite(value):
        return word_for(value)
    return value if value is None or isinstance(value, (int, float, str)) else f"<{type(value).__name__}>"
