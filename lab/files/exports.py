"""What the Share dialog offers. A file goes to the browser in pieces, so that no answer is ever large."""

from collections.abc import Callable, Hashable
from math import ceil, inf
from typing import NamedTuple

import numpy as np

from lab import limits
from lab.files import latex, tables
from lab.files.scenes import SavedScene, to_code, to_file
from lab.limits import Refusal
from lab.locale import _
from lab.messages.checking import malformed
from lab.resources import jobs
from lab.resources.cache import remembered
from lab.state.points import Points
from lab.views.show import Show
from simulator.arrays import Ints

STEP_TABLES = {"csv": tables.steps_csv, "md": tables.markdown, "tex": latex.document}
PIECE_BYTES = 2**21
PIECE_CELLS = 100_000
COST_OF_A_CELL = 5_000  # Writing one takes about as long as this many multiplications.


class Piece(NamedTuple):
    name: str  # the whole file's
    pieces: int
    contents: bytes


def step_table(show: Show, form: str, features: int, piece: int) -> Piece:
    def write(steps: Ints) -> tables.TableText:
        return STEP_TABLES[form](show.table(steps), len(steps))

    return _some_rows(f"steps.{form}", show.steps + 1, features + 8, write, piece)


def points_table(points: Points, piece: int) -> Piece:
    width = points.dimension + 1
    return _some_rows("points.csv", len(points.y), width, lambda rows: tables.points_csv(points, rows), piece)


def _some_rows(name: str, count: int, width: int, write: Callable[[Ints], tables.TableText], piece: int) -> Piece:
    size = max(1, PIECE_CELLS // width)
    rows, pieces = np.arange(piece * size, min(count, (piece + 1) * size)), max(1, ceil(count / size))
    if not 0 <= piece < pieces:
        raise malformed(f"there is no piece {piece} of {name}")
    jobs.defer_if_heavy(COST_OF_A_CELL * len(rows) * width)
    head, body, foot = write(rows)
    text = (head if piece == 0 else "") + body + (foot if piece == pieces - 1 else "")
    return Piece(name, pieces, text.encode())


def cached_piece(name: str, key: Hashable, make: Callable[[], bytes], piece: int) -> Piece:
    """A file that can only be made whole. `key` names all that it is made from."""
    whole = remembered(("export", key), make, cost=inf)
    return Piece(name, max(1, ceil(len(whole) / PIECE_BYTES)), whole[piece * PIECE_BYTES : (piece + 1) * PIECE_BYTES])


def scene_file(saved: SavedScene) -> bytes:
    if len(data := to_file(saved)) > limits.FILE_BYTES:
        raise Refusal(_("The scene would be over 20 MB, and could not be opened again. Share the data file itself."))
    return data


def link(saved: SavedScene, url: str, hide_future: bool = False) -> str:
    """`url` is the page's own, which only the browser knows."""
    too_large = sum(points.X.size for points in (saved.points, saved.test) if points) > 50 * limits.LINK_CHARACTERS
    hide = "&hide=true" if hide_future else ""
    if too_large or len(whole := f"{url}?s={to_code(saved)}{hide}") > limits.LINK_CHARACTERS:
        message = (
            _("These points need more than the {most:,} characters that a link may have. Share the scene file.")
            if saved.points and len(saved.points.y) * saved.points.dimension > len(str(saved.settings)) / 4
            else _("This text needs more than the {most:,} characters that a link may have. Share the scene file.")
        )
        raise Refusal(message.format(most=limits.LINK_CHARACTERS))
    return whole


def qr_code(url: str) -> str:
    import segno

    return str(segno.make_qr(url, error="L").svg_data_uri(light="#fff", omitsize=True))
