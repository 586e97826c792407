"""Long runs report between their steps. Whoever listens can show a progress bar, or stop the run by raising."""

from collections.abc import Callable
from contextvars import ContextVar

listener: ContextVar[Callable[[float | None], None]] = ContextVar("listener")


def report(share: float | None = None) -> None:
    """`share` is how much of the budget is spent, for a run that has one."""
    if listen := listener.get(None):
        listen(share)
