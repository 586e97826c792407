"""A server's heavy work runs in one pool for the whole process, so that light work never waits for it."""

import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass, field
from threading import Lock

from cachetools import TTLCache

from lab import limits
from lab.resources.jobs import Abandoned, Pending, TooHeavy, Work, run_if_light
from simulator import progress

WAIT_SECONDS = 0.7  # before a request is told that its job is pending
TURN_SECONDS = 0.2
STRETCH_SECONDS, REST_SECONDS = 0.002, 0.00005
FORGET_SECONDS = 5  # after which a job that nobody has asked for is stopped


@dataclass(eq=False)
class Job:
    request: str
    created: float = field(default_factory=time.monotonic)
    share: float | None = None
    result: Future[bytes] = field(default_factory=Future)


_pool = ThreadPoolExecutor(limits.JOBS_AT_ONCE, "job")
_jobs: TTLCache[str, Job] = TTLCache(maxsize=10_000, ttl=FORGET_SECONDS)  # one for each asker
_lock, _turn = Lock(), Lock()


def run(asker: str, request: str, work: Work) -> bytes:
    """The result of `work`, or `Pending`. Asking for something else gives up the job that was asked for before."""
    with _lock:
        job = _jobs.get(asker)
    if job is None or job.request != request:
        _forget(asker)
        try:
            with _serialize():
                return run_if_light(work, limits.QUICK_SECONDS, time.thread_time)
        except TooHeavy:
            job = Job(request)
        with _lock:
            _jobs[asker] = job
            job.result = _pool.submit(copy_context().run, _run_in_pool, asker, job, work)
    with _lock:
        _jobs[asker] = job  # Storing it again renews its time.
    # Those far back in the queue are answered less often, or their asking would take the time that the jobs need.
    if not wait([job.result], min(WAIT_SECONDS + 0.1 * _ahead_of(job), FORGET_SECONDS / 2)).done:
        raise Pending(_ahead_of(job), job.share)
    _forget(asker)
    try:
        return job.result.result()
    except Abandoned:
        raise Pending from None


def expire() -> None:
    with _lock:
        _jobs.expire()


def _ahead_of(job: Job) -> int:
    with _lock:
        earlier = [other for other in _jobs.values() if other.created < job.created and not other.result.done()]
    return 0 if job.result.running() else len(earlier)


def _forget(asker: str) -> None:
    with _lock:
        _jobs.pop(asker, None)


@contextmanager
def _serialize() -> Iterator[None]:
    """Run light requests one at a time: two threads in NumPy contend for the GIL, and are slower together.

    The lock has a timeout, since its holder may be slow, as when it imports a library.
    """
    acquired = _turn.acquire(timeout=TURN_SECONDS)
    try:
        yield
    finally:
        if acquired:
            _turn.release()


def _run_in_pool(asker: str, job: Job, work: Work) -> bytes:
    last_pause = time.monotonic()

    def between_steps(share: float | None) -> None:
        nonlocal last_pause
        job.share = share
        # A loop of tiny NumPy calls releases the GIL too briefly for another thread to take it. Each release restarts
        # that thread's switch interval, so it could starve for seconds.
        if time.monotonic() > last_pause + STRETCH_SECONDS:
            time.sleep(REST_SECONDS)
            last_pause = time.monotonic()
        with _lock:
            if _jobs.get(asker) is not job:
                raise Abandoned

    between_steps(None)
    progress.listener.set(between_steps)
    return work()
