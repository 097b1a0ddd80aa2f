"""What a program hangs on modules, and on classes and functions that are not its own. The twin of typescript/borrowed.ts."""
from collections.abc import Iterator
from types import ModuleType

UNSET = object()
# How each such thing was before the code first wrote to it, by id. Many of them outlast the job.
UNTOUCHED: dict[int, tuple[object, dict]] = {}


def differences(thing: object, first: dict) -> Iterator[tuple[str, object]]:
    """A package gets its modules only once, from their first import, so they stay."""
    now = dict(vars(thing))
    for name in first | now:
        value = now.get(name, UNSET)
        if value is not first.get(name, UNSET) and type(value) is not ModuleType:
            yield name, value


def put(thing: object, name: str, value: object) -> None:
    delattr(thing, name) if value is UNSET else setattr(thing, name, value)


class Borrowed:
    """Looking through all of them after each move would take too long, so the code says which it writes to."""

    def __init__(self) -> None:
        """Undoes what the last program has done."""
        # Stands for the changes in the program's memory: a thing, a name, its value, and so on.
        self.changed: list = []
        self.write()
        UNTOUCHED.clear()

    def add(self, thing: object) -> None:
        if id(thing) not in UNTOUCHED:
            UNTOUCHED[id(thing)] = thing, dict(vars(thing))

    def read(self) -> None:
        """Makes `changed` say how the things are."""
        self.changed.clear()
        for thing, first in UNTOUCHED.values():
            for name, value in differences(thing, first):
                self.changed += thing, name, value

    def write(self) -> None:
        """Makes the things be as `changed` says."""
        for thing, first in UNTOUCHED.values():
            for name, _ in differences(thing, first):
                put(thing, name, first.get(name, UNSET))
        for at in range(0, len(self.changed), 3):
            put(*self.changed[at : at + 3])
