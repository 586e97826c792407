"""What is set once for the whole server."""

import gc
import threading
import time
from functools import cache

from threadpoolctl import threadpool_limits

from lab.resources import cache as results
from lab.resources import jobs, uploads

SWEEP_SECONDS = 10


@cache
def set_up() -> None:
    threadpool_limits(1)  # OpenBLAS's own threads would fight the visitors' threads for the two cores.
    gc.freeze()  # Going over all that has been imported stalled a class every few seconds.
    threading.Thread(target=_sweep, name="sweep", daemon=True).start()


def _sweep() -> None:
    """Caches expire only as they are used. An idle server should let go of people's data too."""
    while True:
        time.sleep(SWEEP_SECONDS)
        for shared in (results, uploads, jobs):
            shared.expire()
