"""A student's name or ID, and the numbers that it gives them."""

import hashlib
import unicodedata
from typing import Any

from lab import limits
from lab.limits import Refusal
from lab.locale import _
from lab.state.parameters import AnyText


class Name:
    """One line of text. Characters that could hide or reverse what stands beside it are dropped."""

    def validate(self, value: Any) -> str:
        words = unicodedata.normalize("NFC", AnyText().validate(value)).split()
        name = "".join(letter for letter in " ".join(words) if letter not in UNSEEN and letter >= " ").strip()
        if len(name) > limits.NAME_CHARACTERS:
            raise Refusal(_("A name or ID is limited to {most} characters.").format(most=limits.NAME_CHARACTERS))
        return name if name_key(name) else ""


# The marks that steer the direction of writing, and control characters. Joiners stay, since some scripts need them.
UNSEEN = frozenset(map(chr, [*range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x200B, 0xFEFF]))


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or Unicode form."""
    # Through upper case, so that the Turkish ı and İ meet I and i.
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).upper().casefold()).replace(
        "i\u0307", "i"
    )
    return "".join(letter for letter in folded if not letter.isspace() and unicodedata.category(letter) != "Cf")


def seed_for(number: int, name: str) -> int:
    """Hand-ins are marked by it, so it must stay the same in every release."""
    return int.from_bytes(hashlib.sha256(f"{number} {name_key(name)}".encode(errors="replace")).digest()[:4])
