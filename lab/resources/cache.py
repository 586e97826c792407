"""Results that are worth keeping, within one budget of bytes. Losing any of them costs only time.

Visitors share this cache. So a key must name everything that its value is made from, and values never change.
"""

import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import is_dataclass
from operator import itemgetter
from threading import Lock
from typing import Any, TypeVar

import numpy as np
from cachetools import TTLCache

from lab import limits
from lab.resources import jobs

T = TypeVar("T")
UNUSED_SECONDS = 240

_entries: TTLCache[Hashable, tuple[Any, int]] = TTLCache(limits.CACHE_BYTES, UNUSED_SECONDS, getsizeof=itemgetter(1))
_lock = Lock()
_keeps = ContextVar("keeps", default=True)


def remembered(key: Hashable, make: Callable[[], T], cost: float = 0) -> T:
    """`cost` is about how many multiplications `make` takes."""
    value: T | None = recall(key)
    if value is None:
        jobs.defer_if_heavy(cost)
        keep(key, value := make())
    return value


def recall(key: Hashable) -> Any:
    with _lock:
        if (entry := _entries.get(key)) is None:
            return None
        _entries[key] = entry  # Storing it again renews its time.
        return entry[0]


def keep(key: Hashable, value: object) -> None:
    if _keeps.get() and (size := size_of(key) + size_of(value)) <= limits.CACHE_BYTES:
        with _lock:
            _entries[key] = value, size


@contextmanager
def keeping_nothing() -> Iterator[None]:
    """For many results that are each needed once, and would push out those that are needed again."""
    before = _keeps.set(False)
    try:
        yield
    finally:
        _keeps.reset(before)


def expire() -> None:
    with _lock:
        _entries.expire()


def clear() -> None:
    """What a restart does. Tests use it."""
    with _lock:
        _entries.clear()


def size_of(value: object) -> int:
    """Its bytes and those of all that it holds. What is held twice counts twice."""
    if isinstance(value, np.ndarray):
        return value.nbytes + 128
    if isinstance(value, dict):
        return sys.getsizeof(value) + sum(map(size_of, [*value, *value.values()]))
    if isinstance(value, list | tuple):
        return sys.getsizeof(value) + sum(map(size_of, value))
    return size_of(vars(value)) if is_dataclass(value) else sys.getsizeof(value)
