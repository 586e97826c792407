"""Plane geometry for pictures: the shapes that show a line in a view."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lab.state.box import NEAR, Box
from lab.views.show import Moving
from simulator.arrays import Bools, Floats

FAR = 16.0  # in half-widths of the view. Shapes reach well past it, so that they fill a wide picture as they turn.
ARROW = 0.3
LEAST_ANGLE = 1e-6  # in radians. Anything less is rounding, which differs between the server and the browser.


@dataclass(frozen=True, eq=False)
class Lines:
    """k lines (w₁, w₂, b) in a view. Each shape is (k, corners, 2), and NaN where it does not exist.

    The work is done in the view's own coordinates, in which it is the square [−1, 1]².
    """

    lines: Floats
    box: Box

    @cached_property
    def _pose(self) -> tuple[Floats, Floats, Floats]:
        """Each line's unit normal, its direction, and its signed distance from the centre."""
        w = self.lines[:, :2] * self.box.half
        length = np.hypot(*w.T)
        length[length == 0] = np.nan
        normal = w / length[:, None]
        offset = -(self.lines[:, :2] @ self.box.centre + self.lines[:, 2]) / length
        return normal, normal[:, ::-1] * [1, -1], np.clip(offset, -FAR / 2, FAR / 2)

    @property
    def in_view(self) -> Bools:
        normal, _, offset = self._pose
        return np.asarray(np.abs(offset) < np.abs(normal).sum(axis=1))

    @cached_property
    def turn(self) -> dict[str, Moving]:
        """For a trace that swings with the line: at each step a pivot, an angle on the screen, and the axes' aspect."""
        box, now = self.box, np.asarray(self.lines, float)
        before = np.vstack([now[:1], now[:-1]])
        angles = signed_angles(before[:, :2] * box.half, now[:, :2] * box.half)
        crossing = np.cross(before, now)
        crossing[np.abs(np.sin(angles)) < LEAST_ANGLE] = np.nan
        with np.errstate(all="ignore"):
            pivots = np.where((before[:, 2:] == 0) & (now[:, 2:] == 0), 0, crossing[:, :2] / crossing[:, 2:])
        # Parallel lines have no crossing, and a swing about a far one would leave the picture.
        pivots = np.where(box.contains(pivots, NEAR)[:, None], pivots, box.centre)
        aspect = np.full(len(now), box.half[0] / box.half[1])
        return {"turn": Moving(np.column_stack([pivots, angles, aspect]))}

    def line(self) -> Floats:
        return self._place(np.array([-FAR, FAR]), np.zeros(2))

    def side(self, label: int) -> Floats:
        """The half-plane of one class. Where w = 0 it is everything or nothing, as b says."""
        corners = self._place(FAR * np.array([-1, 1, 1, -1, -1]), FAR * label * np.array([0, 0, 1, 1, 0]))
        whole = ~self.lines[:, :2].any(axis=1) & (label * self.lines[:, 2] > 0)
        corners[whole, :4] = self.box.centre + FAR * self.box.half * [[-1, -1], [1, -1], [1, 1], [-1, 1]]
        return corners

    def arrow(self, avoid: Floats, letters: int = 1) -> tuple[Floats, Floats]:
        """The arrow along w, and the place for a name of so many letters. It starts on the line, clear of points."""
        normal, along, offset = self._pose
        base = offset[:, None] * normal
        with np.errstate(divide="ignore", invalid="ignore"):
            walls = np.where(along < 0, -1, 1)
            first, last = ((-walls - base) / along).max(axis=1), ((walls - base) / along).min(axis=1)
            first, last = np.clip([first, last], -2, 2)
            places = first[:, None] + (last - first)[:, None] * np.array([0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92])
            feet = base[:, None] + places[..., None] * along[:, None]
            room = np.abs((np.where(normal < 0, -1, 1)[:, None] - feet) / normal[:, None])
        lengths = np.minimum(0.7 * room.min(axis=2), ARROW)
        unit = ((avoid - self.box.centre) / self.box.half).T
        beside = (np.abs(normal @ unit - offset[:, None] - 0.7 * ARROW) < 0.8 * ARROW)[:, None]
        crowded = (beside & (np.abs((along @ unit)[:, None] - places[..., None]) < 0.12)).any(axis=2)
        best = np.arange(len(base)), (lengths - 0.02 * crowded).argmax(axis=1)
        foot, length = places[best][:, None], np.where(self.in_view, lengths[best], np.nan)[:, None]
        arrow = self._place(foot + length * [0, 0, -0.13, 0, 0.13], length * [0, 1, 0.76, 1, 0.76])
        name = self._place(foot, length + 0.07 + 0.016 * (letters - 1) * np.abs(normal[:, :1]))
        return arrow, np.clip(name, self.box.centre - 0.94 * self.box.half, self.box.centre + 0.94 * self.box.half)

    def tag(self) -> Floats:
        """A place for each line's name: beside it, well towards one end."""
        reach = np.sqrt(np.maximum(0.8 - self._pose[2] ** 2, 0))[:, None]
        return self._place(reach, np.array([0.06]))

    def _place(self, along: Floats, across: Floats) -> Floats:
        """Turn coordinates along each line and across it into the plane's."""
        normal, direction, offset = self._pose
        unit = along[..., None] * direction[:, None] + (offset[:, None] + across)[..., None] * normal[:, None]
        return np.asarray(self.box.centre + self.box.half * unit)


def signed_angles(first: Floats, second: Floats) -> Floats:
    """From each first vector to its second, anticlockwise. A half turn always goes that way."""
    angles = np.angle((second @ [1, 1j]) * (first @ [1, -1j]))
    return np.where(angles < LEAST_ANGLE - np.pi, np.pi, angles)


def mesh(box: Box) -> Floats:
    """A grid over the view, as one stroke with gaps."""
    across, along = np.meshgrid(np.linspace(-1, 1, 13), np.append(np.linspace(-1, 1, 25), np.nan), indexing="ij")
    net = np.stack([across, along], axis=-1).reshape(-1, 2)
    return np.asarray(box.centre + box.half * np.vstack([net, net[:, ::-1]]))


def stack_heights(x: Floats, room: float = 0.075) -> Floats:
    """Heights, under 1, that pile up the points of a number line which are less than `room` apart."""
    levels, taken_to = np.empty(len(x)), np.full(len(x), -np.inf)
    for i in np.argsort(x, kind="stable"):
        levels[i] = lowest = (taken_to <= x[i]).argmax()
        taken_to[lowest] = x[i] + room
    return levels * min(0.09, 0.9 / (levels.max() + 1))
