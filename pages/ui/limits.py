"""What one visitor may ask for, so that nobody can stall a class. `docs/limits.md` states these."""

HAND_POINTS = 1_000
DRAWN_POINTS = 5_000
COORDINATE = 1e15
UPDATES = 100_000
WORK = 2 * 10**9  # rows × features × updates
PATH = 5 * 10**6  # features × updates
WINDOW_BYTES = 2_000_000


class Refusal(ValueError):
    """Input that the app does not take. The message is plain text for the visitor, in their language."""
