"""People's files. They arrive in pieces, are named by the hash of their contents, and are then only cached.

The browser keeps each file, and sends it again when a request finds it `Missing`.
"""

import hashlib
from dataclasses import dataclass
from threading import Lock

from cachetools import TTLCache

from lab import limits
from lab.resources import cache, jobs

RESERVED_SECONDS = 60
COST_OF_A_BYTE = 500  # Reading one takes about as long as this many multiplications.


@dataclass
class Missing(Exception):
    file: str


@dataclass
class Arrival:
    contents: bytearray | bytes
    received: int = 0


# Space is reserved from a file's first piece until it is read. In the cache, half-sent files could evict each other.
_arriving: TTLCache[str, Arrival] = TTLCache(
    limits.ARRIVING_BYTES, RESERVED_SECONDS, getsizeof=lambda arrival: len(arrival.contents)
)
_lock = Lock()


def receive(upload: str, size: int, start: int, piece: bytes) -> int | str:
    """Take a piece. Return the file's name once it is whole, and until then where the next piece should start."""
    if len(piece) == size:
        cache.keep(("file", name := _name(piece)), piece)
        return name
    key = f"upload {upload}"
    with _lock:
        if (arrival := _arriving.get(key)) is None:
            if start:
                return 0
            if _arriving.currsize + size > _arriving.maxsize:
                raise jobs.Pending(ahead=len(_arriving))
            arrival = Arrival(bytearray(size))
        assert isinstance(arrival.contents, bytearray)
        if start == arrival.received and start + len(piece) <= len(arrival.contents):
            arrival.received += len(piece)
            arrival.contents[start : arrival.received] = piece
        _arriving[key] = arrival
        if arrival.received < len(arrival.contents):
            return arrival.received
        del _arriving[key]
        name = _name(arrival.contents)
        _arriving[f"file {name}"] = Arrival(bytes(arrival.contents))
        return name


def read(name: str) -> bytes:
    key = f"file {name}"
    with _lock:
        arrival = _arriving.get(key)
    contents: bytes | None = bytes(arrival.contents) if arrival else cache.recall(("file", name))
    if contents is None:
        raise Missing(name)
    jobs.defer_if_heavy(COST_OF_A_BYTE * len(contents))
    if arrival:
        cache.keep(("file", name), contents)
        with _lock:
            _arriving.pop(key, None)
    return contents


def expire() -> None:
    with _lock:
        _arriving.expire()


def _name(contents: bytes | bytearray) -> str:
    return hashlib.sha256(contents).hexdigest()[:32]
