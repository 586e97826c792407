"""Points whose features are the pixels of a square image, row by row from the top left."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .arrays import Floats

FINE = 32  # Strokes are drawn on at least this many dots a side, and a pixel counts the inked ones, as UCI's do.
MOST_STRETCH = 2.0
WIDER = 1.05  # than the usual image. Found by trial: it keeps the gaps of a round 3 open.
ROUNDS = 4
SAMPLE = 500  # images, from which a set is measured


def side_of(features: int) -> int | None:
    """How many pixels a side has, if this many make a square."""
    side = math.isqrt(features)
    return side if side * side == features else None


def squares(X: Floats) -> Floats:
    """(…, side, side) from (…, side²)."""
    side = math.isqrt(X.shape[-1])
    return X.reshape(*X.shape[:-1], side, side)


def shifted(X: Floats, right: int, blank: float = 0) -> Floats:
    """Each image moved sideways by whole pixels. What leaves the square is lost, and what is uncovered is blank."""
    images = squares(X)
    padded = np.pad(images, [(0, 0)] * X.ndim + [(abs(right), abs(right))], constant_values=blank)
    return padded[..., abs(right) - right :][..., : images.shape[-1]].reshape(X.shape)


def recentred(X: Floats) -> Floats:
    """Each image moved sideways, by whole pixels, so that its ink's centre of mass is nearest to the middle."""
    images = squares(X)
    moves = np.floor(images.shape[-1] / 2 - _sideways(images)[0]).astype(int)
    return np.array([shifted(x, move) for x, move in zip(X, moves.tolist(), strict=True)])


def running_sums(x: Floats, w: Floats) -> tuple[Floats, Floats]:
    """Each pixel times its weight, and the sum of the first 0, 1, 2, … of those products."""
    return x * w, np.append(0, (x * w).cumsum())


def multiples(moves: Floats, X: Floats) -> Floats:
    """How many times its row of X each move is, given that it is a multiple of it."""
    return np.asarray((moves * X).sum(axis=1) / np.maximum((X * X).sum(axis=1), 1e-300))


def ink_levels(X: Floats) -> tuple[float, float]:
    """The values for no ink and for full ink. Paper is whichever end of the range the images' edges are nearer to."""
    low, high, images = float(X.min()), float(X.max()), squares(X[:SAMPLE])
    edges = (images[:, [0, -1]].mean() + images[:, :, [0, -1]].mean()) / 2
    return (high, low) if edges > (low + high) / 2 else (low, high)


def looks_like_images(X: Floats) -> bool:
    """Whether each feature is much more like the one a row below it than like one that is far away in the square."""
    images = squares(X[:SAMPLE] - X[:SAMPLE].mean(axis=0))
    side = images.shape[-1]
    far = np.roll(images, (side // 2, side // 2), axis=(1, 2))
    return bool(np.mean(np.diff(images, axis=1) ** 2) < 0.7 * np.mean((images - far) ** 2))


@dataclass(frozen=True, eq=False)
class Handwriting:
    """Where a set of images has its ink, and how much. A drawing must match that to be a point like the others."""

    side: int
    levels: tuple[float, float]
    centre: Floats  # of the usual box around the ink: across and down, as shares of the side
    size: Floats  # and its width and height
    ink: float  # the usual share of the square that is inked
    spread: float  # and how far the ink usually lies from its own middle, sideways

    @classmethod
    def of(cls, X: Floats) -> "Handwriting":
        blank, full = ink_levels(X)
        images = squares((X[:SAMPLE] - blank) / ((full - blank) or 1))
        side = images.shape[-1]
        # A column at the box's edge is inside it by as much as its fullest pixel is inked.
        fullest = np.stack([images.max(axis=1), images.max(axis=2)])
        inside = np.minimum(np.maximum.accumulate(fullest, 2), np.maximum.accumulate(fullest[..., ::-1], 2)[..., ::-1])
        spans = inside.mean(axis=1)
        centre = (spans * (np.arange(side) + 0.5)).sum(axis=1) / np.maximum(spans.sum(axis=1), 1e-300)
        box = centre / side, spans.sum(axis=1) / side
        return cls(side, (blank, full), *box, float(images.mean()), float(_sideways(images)[1].mean()))

    def pixels(self, strokes: Sequence[Floats]) -> Floats:
        """The image of a pen's strokes, each a list of places (across, down), in any unit and anywhere on the page."""
        blank, full = self.levels
        if not strokes:
            return np.full(self.side**2, blank)
        block = -(-FINE // self.side)
        ticks = (np.arange(block * self.side) + 0.5) / (block * self.side)
        dots = np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2)
        radius, size = 0.0, self.size
        for _ in range(ROUNDS):  # The pen's width decides the room for its path, and the path decides the width.
            distances = _distances(dots, _fitted(strokes, self.centre, np.maximum(size - 2 * radius, size / 4)))
            is_first, radius = not radius, float(np.quantile(distances, self.ink))
            inked = distances.round(9) <= round(radius, 9)
            image = inked.reshape(self.side, block, self.side, block).mean(axis=(1, 3))
            if not is_first:
                size = size * [np.clip(WIDER * self.spread / max(float(_sideways(image)[1]), 1e-9), 0.8, 1.25), 1]
        return np.asarray(blank + (full - blank) * image.ravel())


def _sideways(images: Floats) -> tuple[Floats, Floats]:
    """The mean and the standard deviation of the column in which each image has its ink."""
    columns, places = images.sum(axis=-2), np.arange(images.shape[-1])
    total = np.maximum(columns.sum(axis=-1), 1e-300)
    mean, square = ((columns * places**power).sum(axis=-1) / total for power in (1, 2))
    return mean, np.sqrt(np.maximum(square - mean**2, 0))


def _fitted(strokes: Sequence[Floats], centre: Floats, size: Floats) -> list[Floats]:
    """They fill the box, but a thin shape such as a 1 is not stretched out of all proportion."""
    low, high = np.vstack(strokes).min(axis=0), np.vstack(strokes).max(axis=0)
    scales = size / np.maximum(high - low, 1e-9)
    scales = np.minimum(scales, MOST_STRETCH * scales.min())
    return [centre + (stroke - (low + high) / 2) * scales for stroke in strokes]


def _distances(dots: Floats, strokes: Sequence[Floats]) -> Floats:
    """From each dot to the nearest place on any stroke."""
    starts = np.vstack(strokes)
    across, down = (np.vstack([np.vstack([stroke[1:], stroke[-1:]]) for stroke in strokes]) - starts).T
    u, v = dots[:, :1] - starts[:, 0], dots[:, 1:] - starts[:, 1]
    along = ((u * across + v * down) / np.maximum(across**2 + down**2, 1e-300)).clip(0, 1)
    return np.asarray(np.sqrt(((u - along * across) ** 2 + (v - along * down) ** 2).min(axis=1)))
