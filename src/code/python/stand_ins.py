"""
What takes the place of the standard library's clocks and chance, and of the few tools that would keep
a program's memory where memory.py cannot see it.
"""
import builtins
import datetime
import functools
import itertools
import json
import math
import os
import random
import time
from collections.abc import Callable, Iterable

from . import chance
from .host import HOST


def now() -> float:
    return (HOST.dice.now() or HOST.stop()) / 1000


def at_now(convert: Callable) -> Callable:
    return lambda seconds=None: convert(now() if seconds is None else seconds)


class Datetime(datetime.datetime):
    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> "Datetime":
        return cls.fromtimestamp(now(), tz)

    today = utcnow = now


class Date(datetime.date):
    @classmethod
    def today(cls) -> "Date":
        return cls.fromtimestamp(now())


CLOCKS = ("time", "monotonic", "perf_counter", "process_time")
TIME = {
    **{name: now for name in CLOCKS},
    **{f"{name}_ns": lambda: int(now() * 1e9) for name in CLOCKS},
    **{name: at_now(getattr(time, name)) for name in ("localtime", "gmtime", "ctime")},
    "strftime": lambda form, at=None, real=time.strftime: real(form, at or time.localtime()),
    "sleep": lambda seconds: None if type(seconds) not in (int, float) else HOST.dice.sleep(seconds * 1000),
}


def lru_cache(maxsize: int | Callable | None = 128, typed: bool = False) -> Callable:
    def decorate(function: Callable) -> Callable:
        known = {}

        @functools.wraps(function)
        def cached(*given: object, **named: object) -> object:
            key = (given, *named.items(), *map(type, given if typed else ()))
            if key not in known:
                known[key] = function(*given, **named)
            elif maxsize is not None:
                known[key] = known.pop(key)
            value = known[key]
            if maxsize is not None and len(known) > maxsize:
                del known[next(iter(known))]
            return value

        cached.cache_clear = known.clear
        cached.cache_info = lambda: functools._CacheInfo(0, len(known), maxsize, len(known))
        return cached

    return lru_cache()(maxsize) if callable(maxsize) else decorate


class Count:
    def __init__(self, start: float = 0, step: float = 1) -> None:
        self.next, self.step = start, step

    def __iter__(self) -> "Count":
        return self

    def __next__(self) -> float:
        value, self.next = self.next, self.next + self.step
        return value


class Walk(Count):
    """Hands out the items of a list, once or in a circle."""

    def __init__(self, items: list, circle: bool) -> None:
        self.items, self.circle, self.next = items, circle, 0

    def __next__(self) -> object:
        if self.next >= len(self.items):
            self.items, self.next = self.items if self.circle else (), 0
        if not self.items:
            raise StopIteration
        self.next += 1
        return self.items[self.next - 1]


def walking(real: Callable, circle: bool) -> Callable:
    def walk(items: Iterable, *more: object) -> Iterable:
        if more or type(items) not in (list, tuple, range, str):
            return real(items, *more)
        return Walk(items[:] if circle else items, circle)

    return walk


ITER = walking(iter, False)
ENVIRON: dict[str, str] = {}
ALWAYS = {
    builtins: {},
    json: {},
    math: {},
    random: chance.stand_ins(),
    time: TIME,
    datetime: {"datetime": Datetime, "date": Date},
    os: {"urandom": chance.SHARED.randbytes, "environ": ENVIRON},
    functools: {},
    itertools: {},
}
FOLLOWED = {
    functools: {"lru_cache": lru_cache, "cache": lru_cache(None)},
    itertools: {"count": Count, "cycle": walking(itertools.cycle, True)},
}
PRISTINE = {module: vars(module) | names for module, names in ALWAYS.items()}


def put_in_place(followed: bool) -> None:
    """One Python serves many jobs, so this also undoes what the last has done to these modules."""
    for module, names in PRISTINE.items():
        module.__dict__.update(names | FOLLOWED.get(module, {}) if followed else names)
        for name in vars(module).keys() - names.keys():
            delattr(module, name)
    chance.SHARED.seed()
    ENVIRON.clear()
