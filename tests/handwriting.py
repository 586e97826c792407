"""Plain ways to write a 3 and an 8, as strokes on a pad whose side is 100."""

import numpy as np


def arc(x, y, across, down, start, end):
    angles = np.radians(np.linspace(start, end, 14))
    return np.column_stack([x + across * np.cos(angles), y + down * np.sin(angles)])


def corners(*places):
    return np.array(places, float)


ROUND = np.vstack([arc(48, 30, 20, 18, -160, 90), arc(48, 68, 24, 20, -90, 160)])
TURN = np.linspace(0, 2 * np.pi, 40)
THREES = [
    [ROUND],
    [np.vstack([corners((28, 12), (70, 12), (45, 45)), arc(48, 66, 24, 22, -90, 160)])],
    [corners((30, 10), (70, 10), (70, 50), (30, 50), (70, 50), (70, 90), (30, 90))],
]
EIGHTS = [
    [np.column_stack([50 + 22 * np.sin(2 * TURN), 50 - 40 * np.cos(TURN)])],
    [arc(50, 30, 18, 18, 0, 360), arc(50, 70, 23, 22, 0, 360)],
    [ROUND, arc(48, 30, 20, 18, 90, 200), arc(48, 68, 24, 20, 160, 270)],
    [corners((30, 10), (70, 10), (70, 90), (30, 90), (30, 10), (30, 50), (70, 50))],
]


def as_drawing(strokes):
    """The pad's value."""
    return [int(length) for stroke in strokes for length in (*stroke.round().ravel(), -1, -1)]
