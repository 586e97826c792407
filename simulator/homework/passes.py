"""Where a run with a budget of passes must stop. A trace shows its updates, so its passes have to be worked out.

Points with the same move, such as two copies of one, cannot be told apart. So an update is known by its kind of move.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from ..arrays import Bools, Ints


def stop_in_turn(kinds: Ints, picks: list[int], wrong: Iterator[Bools], passes: int) -> int | None:
    """The update that ends the last pass over the rows in turn, or None if the picks are not in that order.

    `wrong` has the points that no right program could pass over, at the start and after each update.
    A stop that lies beyond the trace is given as its next update.
    """
    pass_number, place, stop = 1, 0, None  # `place` is where the next search starts
    for update, pick in enumerate(picks):
        flags = (next(wrong) | (kinds == kinds[pick])).tobytes()
        if (row := flags.find(1, place)) < 0:
            row, pass_number = flags.find(1), pass_number + 1
        if kinds[row] != kinds[pick]:
            return None
        if pass_number > passes and stop is None:
            stop = update
        place = row + 1
    if stop is not None:
        return stop
    is_over = not next(wrong)[place if pass_number == passes else 0 :].any()
    return len(picks) if is_over else len(picks) + 1


def out_of_turn(kinds: Ints, picks: list[int], wrong: Iterator[Bools], goes_on: bool) -> tuple[int, int] | None:
    """The first update that passes over a mistake, and that mistake. Unless `goes_on`, each search starts at row 0."""
    place = 0
    for update, pick in enumerate(picks):
        flags = (next(wrong) | (kinds == kinds[pick])).tobytes()
        row = flags.find(1, place) if 1 in flags[place:] else flags.find(1)
        if kinds[row] != kinds[pick]:
            return update, row
        place = (row + 1) * goes_on
    return None


def stop_in_any_order(kinds: Ints, picks: list[int], wrong: Iterator[Bools], passes: int) -> int:
    """Like `stop_in_turn`, where each pass may have an order of its own. It works by dynamic programming.

    Some updates in a row can be one pass if no point is corrected twice, and each of the others is right at some
    time among them. So there is a fewest and a most passes that can end with each update.
    """
    copies = np.bincount(kinds).tolist()
    fewest, most = np.full(len(picks) + 1, np.inf), np.full(len(picks) + 1, -np.inf)
    fewest[0] = most[0] = 0
    turns: dict[int, list[int]] = defaultdict(list)  # how many updates came before each of a kind's own
    # A pass that ends here began after `earliest` updates or more. Each point needs it to begin by `latest`.
    earliest, latest = 0, np.where(next(wrong), -1, 0)
    for update, pick in enumerate(picks, 1):
        kind = int(kinds[pick])
        (own := turns[kind]).append(update - 1)
        if len(own) > copies[kind]:
            earliest = max(earliest, own[-copies[kind] - 1] + 1)
        rows = np.flatnonzero(kinds == kind)
        # Its copies are alike, so the turn goes to the one that has waited longest.
        latest[rows[latest[rows].argmin()]] = update - 1
        latest[~next(wrong)] = update
        if (after := min(int(latest.min()) + 1, update)) > earliest:
            fewest[update], most[update] = fewest[earliest:after].min() + 1, most[earliest:after].max() + 1
    ends = np.flatnonzero((fewest <= passes) & (passes <= most))
    # The trace may also be inside its last pass, as long as that corrects no point twice.
    may_go_on = (fewest[earliest:] < passes).any()
    if len(ends) and (ends[-1] == len(picks) or not may_go_on):
        return int(ends[-1])
    return len(picks) + 1
