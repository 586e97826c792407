"""Slips that no single update shows, since it could have another cause. Only the rows together tell them."""

from dataclasses import replace

import numpy as np

from ..arrays import Floats
from ..mistakes import line_scores
from .findings import LOOK_AHEAD, Finding, TraceSlip
from .guessing import likeliest_finding


def with_slip_of_the_whole(finding: Finding, rows: Floats, guess_rate: bool) -> Finding:
    if finding.ok or finding.is_past_the_budget:
        return finding
    if step := _step_without_x(finding):
        at_rate = replace(finding.convention, rate=step) if guess_rate else finding.convention
        plain = likeliest_finding(finding.X, finding.y, rows, at_rate, guess_rate=False)
        if len(plain.picked) < len(plain.printed.lines):
            return replace(plain, slip=TraceSlip.X_LEFT_OUT, row=None)
    return replace(finding, slip=TraceSlip.TEST_WITHOUT_LABEL) if _tests_without_label(finding) else finding


def _step_without_x(finding: Finding) -> float:
    """The step, if every weight always moves by the same one, as with w += y. Otherwise 0."""
    printed = finding.printed.first(LOOK_AHEAD)
    changes = np.diff(printed.lines, axis=0, prepend=printed.start[None])
    if len(changes) <= len(finding.picked) or len(changes) < 2:
        return 0.0
    step = float(f"{abs(changes[0, 0]):.3g}")
    expected = step * np.sign(changes[:, :1]) * np.append(np.ones(finding.X.shape[1]), finding.convention.constant**2)
    reach = np.minimum(2 * printed.tolerance, step / 4) + step / 100
    return step if (np.abs(changes - expected) <= reach).all() else 0.0


def _tests_without_label(finding: Finding) -> bool:
    """Whether these are the rows of a program that takes the points in turn, and updates if w·x + b ≤ 0."""
    printed, stops = finding.printed.first(LOOK_AHEAD), finding.slip is TraceSlip.STOPPED_EARLY
    if not len(printed.lines) or not (finding.slip is TraceSlip.NOT_A_MISTAKE or (stops and not printed.repeats)):
        return False
    line, moves, place = printed.start, finding.moves, 0
    for update in range(1, len(printed.lines) + 1):
        failing = np.flatnonzero(line_scores(line, finding.X) <= 0)
        if not len(failing):
            return False
        row = failing[np.searchsorted(failing, place) % len(failing)]
        line, place = line + moves[row], row + 1
        if not printed.agrees(line, update):
            return False
    return not stops or bool((line_scores(line, finding.X) > 0).all())
