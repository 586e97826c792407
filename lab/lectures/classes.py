"""Live classes: the only state that the server keeps, and the only path from one visitor to another.

The teacher's browser is the record of a class, and the server only relays. At every poll that browser says which
rounds there are and which answers it has, and each phone repeats its answer until it hears that it is one of those.
So a class that is lost, by a restart or by expiry, is whole again within a poll or two.
"""

import hashlib
import secrets
import time
from dataclasses import dataclass, field
from threading import RLock

from cachetools import TTLCache

from lab import limits
from lab.lectures.rounds import Round
from lab.limits import Refusal
from lab.locale import _

IDLE_SECONDS, GONE_SECONDS = 15 * 60, 60  # since the teacher's last poll; since a student's
LETTERS, CODE_LENGTH = "23456789ABCDEFGHJKMNPQRSTUVWXYZ", 6  # none that is mistaken for another


@dataclass
class Class:
    name: str
    code: str = ""
    # The teacher's browser quotes this, so a poll that was made before a restart, and sent again, changes nothing.
    run: str = field(default_factory=lambda: secrets.token_hex(8))
    turn: tuple[float, ...] = ()  # of the latest poll: when its tab took the class, and its number among that tab's
    rounds: dict[str, Round] | None = None  # None until the teacher's browser has said which there are
    shown: str | None = None  # the round on the projector
    saved: bool = True  # whether the teacher's browser could store what it has
    ended: bool = False


@dataclass
class Allowance:
    """Guesses at short codes, for the whole process, since a guesser can take any name. One comes back each second."""

    left: float = limits.CODE_GUESSES
    since: float = field(default_factory=time.monotonic)

    @property
    def spent(self) -> bool:
        now = time.monotonic()
        self.left, self.since = min(limits.CODE_GUESSES, self.left + now - self.since), now
        return self.left < 1


_classes: TTLCache[str, Class] = TTLCache(limits.CLASSES, IDLE_SECONDS)
_ended: TTLCache[str, Class] = TTLCache(limits.CLASSES, IDLE_SECONDS)  # kept to tell phones what was counted
_students: TTLCache[tuple[str, str], None] = TTLCache(limits.STUDENTS, GONE_SECONDS)
_guesses, lock = Allowance(), RLock()


def name_of(secret: str) -> str:
    return hashlib.sha256(f"class {secret}".encode(errors="replace")).hexdigest()[:32]


def hosted(secret: str) -> Class:
    """The class of the teacher who has this secret. It is started if it is not running."""
    name = name_of(secret)
    with lock:
        if name not in _classes and len(_classes) >= limits.CLASSES:
            raise Refusal(_("This server is running {most} classes, which is its limit.").format(most=limits.CLASSES))
        found = _classes[name] = _classes.get(name) or Class(name)  # Storing it again renews its time.
        # Being given a code tells whether it was free, so that is a guess too.
        if not found.code and not _guesses.spent:
            _guesses.left -= 1
            taken = {other.code for other in _classes.values()}
            codes = (_code(f"{attempt} {secret}") for attempt in range(limits.CLASSES))
            found.code = next((code for code in codes if code not in taken), "")
        return found


def _code(source: str) -> str:
    digest = hashlib.sha256(source.encode(errors="replace")).digest()
    return "".join(LETTERS[byte % len(LETTERS)] for byte in digest[:CODE_LENGTH])


def end(secret: str, rounds: dict[str, Round], saved: bool) -> None:
    name = name_of(secret)
    with lock:
        _classes.pop(name, None)
        _ended[name] = Class(name, rounds=rounds, saved=saved, ended=True)


def name_for(typed: str) -> str:
    """The class that has this short code."""
    code = "".join(filter(str.isalnum, typed[:40])).upper()
    with lock:
        if _guesses.spent:
            raise Refusal(_("Too many wrong codes have been tried. Wait a moment, or scan the QR code."))
        if found := next((each for each in _classes.values() if code and each.code == code), None):
            return found.name
        _guesses.left -= 1
    raise Refusal(_("No class has this code. Check it against the projector."))


def joined(name: str, student: str) -> Class | None:
    with lock:
        if name in _ended or name not in _classes:
            return _ended.get(name)
        if (name, student) not in _students and len(_students) >= limits.STUDENTS:
            raise Refusal(_("This server has {most} students, which is its limit.").format(most=limits.STUDENTS))
        _students[name, student] = None
        return _classes[name]


def present(name: str) -> int:
    with lock:
        return sum(joined == name for joined, _student in _students)


def expire() -> None:
    with lock:
        _classes.expire()
        _ended.expire()
        _students.expire()
