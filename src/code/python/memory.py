"""Copies, compares and restores all that a program can reach. The twin of typescript/memory.ts."""
import marshal
import operator
import re
import types
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from .borrowed import UNSET, Borrowed
from .chance import Mersenne, Random
from .faults import PREFIX
from .host import HOST

# Longer contents are only compared with the latest few, since keeping them all would fill the memory.
LONG, FEW = 400, 8

VALUES = {type(None), bool, int, float, complex, str, bytes, range, slice, type(...), object, re.Pattern}
VALUES |= {types.CodeType, types.ModuleType, types.GenericAlias, types.UnionType, operator.itemgetter}
VALUES |= {types.MemberDescriptorType, types.GetSetDescriptorType, types.MethodDescriptorType}
VALUES |= {types.WrapperDescriptorType, type(NotImplemented), type(HOST)}
# The modules of the classes that a program makes.
OURS = ("__main__", "engine")
SHARABLE = (types.ModuleType, types.FunctionType, type)


class Hidden(Exception):
    """It holds something that cannot be read: a generator, or an iterator of the language's own."""


def pairs(mapping: dict) -> tuple:
    return (*mapping.keys(), *mapping.values())


def unpaired(contents: tuple) -> dict:
    return dict(zip(contents, contents[len(contents) // 2 :]))


def write_dict(thing: dict, contents: tuple) -> None:
    thing.clear()
    for key, value in unpaired(contents).items():
        thing[key] = value


def write_list(thing: list, contents: tuple) -> None:
    thing.clear()
    thing.extend(contents)


def read_class(kind: type) -> tuple:
    return pairs(vars(kind))


def without_books(contents: tuple) -> tuple:
    """Of a class's contents. Python keeps its own books there, under names with underscores."""
    books = lambda name, value: name in BOOKS or name[-2:] == "__" and type(value) is not types.FunctionType
    return pairs({name: value for name, value in unpaired(contents).items() if not books(name, value)})


BOOKS = ("__annotate_func__", "_abc_impl")


def write_class(kind: type, contents: tuple) -> None:
    now, then = unpaired(read_class(kind)), unpaired(contents)
    for name in now.keys() - then.keys():
        delattr(kind, name)
    for name, value in then.items():
        if now.get(name, UNSET) is not value:
            setattr(kind, name, value)


def attributes(*names: str) -> tuple[Callable, Callable]:
    def read(thing: object) -> tuple:
        return tuple([attribute(thing, name) for name in names])

    def write(thing: object, contents: tuple) -> None:
        for name, value in zip(names, contents):
            if attribute(thing, name) is not value:
                delattr(thing, name) if value is UNSET else setattr(thing, name, value)

    return read, write


def attribute(thing: object, name: str) -> object:
    try:
        return object.__getattribute__(thing, name)
    except (AttributeError, ValueError):
        return UNSET


def read_cell(cell: types.CellType) -> tuple:
    try:
        return (cell.cell_contents,)
    except ValueError:
        return (UNSET,)


def read_function(function: types.FunctionType) -> tuple:
    own = function.__code__.co_filename.startswith(PREFIX)
    held = function.__closure__, function.__defaults__, function.__kwdefaults__
    return function.__code__, *held, vars(function), function.__globals__ if own else None


STATES: dict[bytes, bytes] = {}


def read_generator(generator: Random) -> tuple:
    state = marshal.dumps(generator.getstate(), 2) if generator.seeded else b""
    return (STATES.setdefault(state, state),)


def write_generator(generator: Random, contents: tuple) -> None:
    if contents[0]:
        generator.setstate(marshal.loads(contents[0]))


def constant(*names: str) -> tuple[Callable, None]:
    return attributes(*names)[0], None


def refuse(_thing: set, _contents: tuple) -> None:
    """The order in which a set gives its items depends on all that was ever in it."""
    raise Hidden


# How to read what a class of the language's own holds, and to write it where that can change.
WAYS: dict[type, tuple[Callable, Callable | None] | None] = {
    dict: (pairs, write_dict),
    list: (tuple, write_list),
    deque: (tuple, write_list),
    bytearray: (tuple, write_list),
    set: (tuple, refuse),
    tuple: (tuple, None),
    frozenset: (tuple, None),
    types.FunctionType: (read_function, None),
    types.CellType: (read_cell, attributes("cell_contents")[1]),
    types.MethodType: constant("__func__", "__self__"),
    types.BuiltinFunctionType: constant("__self__"),
    types.MethodWrapperType: constant("__self__"),
    staticmethod: constant("__func__"),
    classmethod: constant("__func__"),
    property: constant("fget", "fset"),
    partial: constant("func", "args", "keywords"),
    defaultdict: constant("default_factory"),
    Mersenne.__base__: (read_generator, write_generator),
    OrderedDict: None,
    **dict.fromkeys(VALUES),
}
MADE_IN_C = 1 << 8


@cache
def ways_of(kind: type) -> list[tuple[Callable, Callable | None]]:
    if issubclass(kind, type):
        return [(read_class, write_class), (lambda thing: thing.__bases__, None)]
    if any(base not in WAYS and base.__flags__ & MADE_IN_C for base in kind.__mro__):
        raise Hidden
    ways = [WAYS[base] for base in kind.__mro__ if WAYS.get(base)]
    if kind.__flags__ & MADE_IN_C:
        return ways
    members = [item for base in kind.__mro__ for item in vars(base).items()]
    slots = [name for name, value in members if type(value) is types.MemberDescriptorType]
    ways += [constant("__dict__"), (lambda thing: (type(thing),), None)]
    return [*ways, attributes(*slots)] if slots else ways


# What every program finds in its scope, by id.
IGNORED: dict[int, object] = {}


def is_value(thing: object) -> bool:
    """It cannot change, or it is none of the program's business."""
    kind = type(thing)
    if id(thing) in IGNORED:
        return True
    if issubclass(kind, type):
        return thing.__module__ not in OURS
    if kind is types.BuiltinFunctionType:
        return type(thing.__self__) in VALUES
    if kind is types.FunctionType:
        return not (thing.__closure__ or thing.__code__.co_filename.startswith(PREFIX))
    return kind in VALUES or kind.__module__ == "typing" or kind.__name__ == "_tuplegetter"


def is_flat(contents: tuple) -> bool:
    """Only values and tuples of them. This takes no round of a Python loop for each."""
    try:
        marshal.dumps(contents)
        hash(contents)
    except (ValueError, TypeError):
        return False
    return True


def is_same(now: tuple, then: tuple) -> bool:
    return len(now) == len(then) and all(map(operator.is_, now, then))


class Entry:
    """A thing's contents, one level deep. `shape` numbers them, with a gap for each `inner` thing."""

    def __init__(self, thing: object, number_of: Callable[[tuple, int], int]) -> None:
        self.thing = thing
        held = [(read, write, read(thing)) for read, write in ways_of(type(thing))]
        self.held = [(read, write, contents) for read, write, contents in held if write]
        contents = sum((without_books(part) if read is read_class else part for read, _, part in held), ())
        flat = is_flat(contents)
        gaps = () if flat else [not is_value(item) for item in contents]
        self.inner = [item for item, gap in zip(contents, gaps) if gap]
        values = contents if flat else tuple([UNSET if gap else token(item) for item, gap in zip(contents, gaps)])
        kinds = tuple(map(type, (thing, *contents)))
        if len(contents) <= LONG:
            kinds = tuple([None if is_own(kind) else kind for kind in kinds])
        self.shape = number_of((values, kinds, thing.__name__ if is_method(thing) else ""), len(contents))


def token(value: object) -> object:
    return id(value) if id(value) in IGNORED else value


def is_own(kind: type) -> bool:
    return kind.__module__ == "__main__"


def is_method(thing: object) -> bool:
    return type(thing) in (types.BuiltinFunctionType, types.MethodWrapperType)


class Copy(NamedTuple):
    entries: dict[int, Entry]
    memory: int
    # What may change, how to read it, and what it held.
    watched: list[tuple[Entry, Callable, object, tuple]]


class Memory:
    def __init__(self, root: object) -> None:
        self.borrowed = Borrowed()
        self.root = root, self.borrowed.changed
        self.copies: list[Copy] = []
        # The place of the copy that the program was last like.
        self.latest = 0
        self.numbers = defaultdict(count().__next__)
        self.long: deque[tuple[tuple, int]] = deque(maxlen=FEW)
        ways_of.cache_clear()
        STATES.clear()

    def ignore(self, things: Iterable) -> None:
        IGNORED.clear()
        IGNORED.update({id(thing): thing for thing in things})

    def changing(self, thing: object) -> object:
        """The code is about to write to this."""
        if isinstance(thing, SHARABLE) and is_value(thing):
            self.borrowed.add(thing)
        return thing

    def remember(self) -> str:
        """As JSON."""
        self.borrowed.read()
        changed = self.changed_since(self.latest) if self.copies else [None]
        if changed:
            copy = self.copy_of([self.root], changed)
            if copy is None:
                return "null"
            self.copies.append(copy)
            self.latest = len(self.copies) - 1
        return str([self.latest, self.copies[self.latest].memory])

    def recall(self, place: int) -> bool:
        for entry in self.changed_since(place):
            for read, write, contents in entry.held:
                try:
                    is_same(read(entry.thing), contents) or write(entry.thing, contents)
                except Hidden:
                    return False
        self.borrowed.write()
        self.latest = place
        return True

    def forget(self, keep: int) -> None:
        del self.copies[keep:]
        self.latest = min(self.latest, keep - 1)

    def number_with(self, values: list) -> int | None:
        """A number for these values and all that has changed. It holds within one call."""
        self.borrowed.read()
        changed = self.changed_since(self.latest)
        copy = self.copy_of([values, *(entry.thing for entry in changed)], changed, whole=False)
        return copy and copy.memory

    def number_of(self, contents: tuple, size: int) -> int:
        if size <= LONG:
            return self.numbers[contents]
        for other, number in self.long:
            if other == contents:
                return number
        self.long.append((contents, self.numbers[object()]))
        return self.long[-1][1]

    def changed_since(self, place: int) -> list[Entry]:
        watched = self.copies[place].watched
        if len(watched) > LONG:
            HOST.watch.spend(len(watched))
        return [
            entry
            for entry, read, thing, then in watched
            if len(now := read(thing)) != len(then) or not all(map(operator.is_, now, then))
        ]

    def copy_of(self, things: list, changed: list, whole: bool = True) -> Copy | None:
        known = self.copies[self.latest].entries if self.copies else {}
        changed, entries, outline = set(changed), {}, []
        places = {id(thing): place for place, thing in enumerate(things)}
        try:
            for thing in things:
                entry = known.get(id(thing))
                if entry and not whole:
                    outline.append(-id(thing))
                    if entry not in changed:
                        continue
                if entry is None or entry in changed:
                    entry = Entry(thing, self.number_of)
                entries[id(thing)] = entry
                outline.append(entry.shape)
                for inner in entry.inner:
                    if id(inner) not in places:
                        places[id(inner)] = len(things)
                        things.append(inner)
                    outline.append(places[id(inner)])
                if len(entries) % 1000 == 0:
                    HOST.watch.spend(10_000)
        except Hidden:
            return None
        watched = [(entry, read, entry.thing, then) for entry in entries.values() for read, _, then in entry.held]
        return Copy(entries, self.number_of(tuple(outline), len(outline) // 10), watched)
