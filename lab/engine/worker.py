"""The engine in a browser's web worker, which has one thread. `web/src/engine/worker/` is the other end."""

import json
import logging
import time
from collections.abc import Callable

from lab import engine
from lab.resources import jobs
from simulator import progress

QUICK_SECONDS = 0.3  # Nobody else is waiting, and a phone is several times slower than a server.
REPORT_SECONDS = 0.05

Report = Callable[[float | None], bool]  # It shows how far a job is, and says whether the page still wants it.


def answer(text: str, report: Report) -> bytes:
    """A `MemoryError` is left to end the worker, so that the server can go on in its place."""
    sent = json.loads(text)
    try:
        return engine.answer_by(lambda _request, work: _run(work, report), sent)
    except jobs.Abandoned:
        return engine.unanswered(sent, pending={"ahead": 0, "share": None})
    except MemoryError:
        raise
    except Exception:
        logging.getLogger(__name__).exception("The engine failed on a request")
        return engine.unanswered(sent, failed=True)


def _run(work: jobs.Work, report: Report) -> bytes:
    next_report = 0.0

    def between_steps(share: float | None) -> None:
        nonlocal next_report
        if time.monotonic() > next_report:
            if not report(share):
                raise jobs.Abandoned
            next_report = time.monotonic() + REPORT_SECONDS

    try:
        return jobs.run_if_light(work, QUICK_SECONDS, time.monotonic)
    except jobs.TooHeavy:
        between_steps(None)
    progress.listener.set(between_steps)
    return work()
