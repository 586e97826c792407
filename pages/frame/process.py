"""What is set once for the whole server."""

import ctypes
import gc
import platform
import sys
import threading
import time
from functools import cache

from threadpoolctl import threadpool_limits

from lab.lectures import classes
from lab.resources import cache as results
from lab.resources import pool, uploads

SWEEP_SECONDS = 10
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from malloc.h
GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


@cache
def set_up() -> None:
    threadpool_limits(1)  # OpenBLAS's own threads would fight the visitors' threads for the two cores.
    # NumPy gives up the interpreter at each call, and by default waits 5 ms to get it back.
    sys.setswitchinterval(0.001)
    _give_memory_back()
    gc.freeze()  # Going over all that has been imported stalled a class every few seconds.
    threading.Thread(target=_sweep, name="sweep", daemon=True).start()


def _give_memory_back() -> None:
    """glibc keeps freed blocks of up to 32 MB for each thread."""
    if GLIBC:
        GLIBC.mallopt(M_MMAP_THRESHOLD, 2 * 2**20)
        GLIBC.mallopt(M_TRIM_THRESHOLD, 4 * 2**20)


def _sweep() -> None:
    """Caches expire only as they are used. An idle server should let go of people's data too."""
    while True:
        time.sleep(SWEEP_SECONDS)
        for shared in (results, uploads, pool, classes):
            shared.expire()
        if GLIBC:
            GLIBC.malloc_trim(0)  # Free pages in the midst of the heap go back only when asked for.
