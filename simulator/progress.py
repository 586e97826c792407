"""Long runs report between their steps. Whoever listens can show a progress bar, or stop the run by raising."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

listener: ContextVar[Callable[[float | None], None]] = ContextVar("listener")


def report(share: float | None = None) -> None:
    """`share` is how much of the budget is spent, for a run that has one."""
    if listen := listener.get(None):
        listen(share)


def reporting(steps: Iterable[T]) -> Iterator[T]:
    """The same steps, with a report at each."""
    for step in steps:
        report()
        yield step


def in_groups(steps: Iterator[T], size: int = 25) -> Iterator[list[T]]:
    """The same steps a few at a time, with a report at each group. NumPy measures a group as fast as one step."""
    return reporting(iter(lambda: list(islice(steps, size)), []))
