"""Light work and heavy work.

Every request is first tried as light work. Code that is about to do a lot calls `defer_if_heavy`, which breaks off that
try, and the request is run again as a job, which shows its progress and can be given up. The engine is a pure function,
so starting over is harmless. A server runs its jobs in `pool.py`, and a browser in `lab/engine/worker.py`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import dataclass

from lab import limits
from simulator import progress

Work = Callable[[], bytes]


class TooHeavy(BaseException):
    """This is too much to do at once. Like `Abandoned`, it is no error, and no `except Exception` stops it."""


class Abandoned(BaseException):
    """Nobody asks for this job any more."""


@dataclass
class Pending(Exception):
    ahead: int = 0  # other jobs that come first
    share: float | None = None  # of this one that is done, if that is known


_must_be_quick = ContextVar("must_be_quick", default=False)


def defer_if_heavy(multiplications: float) -> None:
    """Say roughly how much work comes next. A billion multiplications stand for a second."""
    if multiplications > limits.QUICK_WORK and _must_be_quick.get():
        raise TooHeavy


@contextmanager
def being_quick() -> Iterator[None]:
    """Within this, even a job raises `TooHeavy` at heavy work."""
    before = _must_be_quick.set(True)
    try:
        yield
    finally:
        _must_be_quick.reset(before)


def run_if_light(work: Work, seconds: float, clock: Callable[[], float]) -> bytes:
    """The result of `work`, or `TooHeavy`."""
    deadline = clock() + seconds

    def between_steps(_share: float | None) -> None:
        if clock() > deadline:
            raise TooHeavy

    context = copy_context()
    context.run(progress.listener.set, between_steps)
    return context.run(being_quick()(work))
