"""What Python tells the board to show. A colour written as "@name" is the theme's `--name` in `board/theme.css`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from string import Formatter
from typing import Annotated, Any, Literal, NotRequired, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lab import limits
from lab.numerals import linear, number, vector
from lab.resources import jobs
from lab.state.points import Points
from lab.views.controls import Control
from simulator.arrays import Floats, Ints

PAGE = 50  # rows of the step table
COST_OF_A_BYTE = 25  # Drawing and sending one takes about as long as this many multiplications.


class Moving:
    """A value that changes as the run plays: one row for each step of the window.

    It is no dataclass, since those are sent field by field, and this goes among an answer's arrays.
    """

    def __init__(self, rows: NDArray[Any] | list[Any]) -> None:
        self.rows = rows


# Each string is the type that the browser has, once it has decoded the answer. "never" is left out of it.
MovingNumber = Annotated[Moving, "Track<number>"]
MovingRow = Annotated[Moving, "Track<number[]>"]
Places = Annotated[Floats, "number[][]"]


@dataclass(frozen=True)
class Trace:
    """A Plotly trace. Any of its top-level attributes may be `Moving`."""

    plotly: dict[str, Any]
    only: MovingRow | None = None  # at each step, which of its points to draw
    # "jump" changes when an update's move is done, and "lead" on its first beat.
    # "past" has steps for its x, and is cut at the current one while the future is hidden or being predicted.
    timing: Literal["jump", "lead", "past"] = "jump"
    glides: bool = False  # Its coordinates slide during the move.
    # The browser's own points stand in for x and y, so that an edit shows before Python has heard of it.
    source: int | Literal["numbers"] | None = None  # those with this label, or the number of each
    by_point: bool = False  # Its x and y have a row for each point, and the row of the one pointed at is drawn.


@dataclass(frozen=True)
class Image:
    """A square of pixels, row by row from the top left. `lab/views/images.py` makes them."""

    pixels: Annotated[NDArray[np.float32] | Moving, "number[] | number[][] | Track<number[]>"]
    title: "Text | str" = ""  # under it
    pick: MovingNumber | None = None  # `pixels` is then a table, and this is its row to draw, or −1 for no image
    signed: bool = False  # whether it is red above `blank` and green below, and not ink
    blank: float = 0.0  # the value that is drawn as paper
    full: MovingNumber | float = 1.0  # and the one that is drawn in the full colour
    sign: "Text | str" = ""  # such as + or =, between the image before and this one
    frame: MovingNumber | int = 0  # +1 for a red frame, and −1 for a green one
    marked: MovingNumber | int = -1  # a pixel to outline
    numbered: bool = False  # whether the pixels' values are written on them, where there is room
    timing: Literal["jump", "lead"] = "jump"  # as a trace's
    glides: bool = False  # During the move its pixels fade from those of the step before.


@dataclass(frozen=True)
class Strip:
    """Images of one size. The board wraps them into rows, unless there are signs between them."""

    images: Sequence[Image]
    heading: "Text | str" = ""
    small: bool = False  # It is one row of as many as fit, with no titles, and is left out where room is short.
    until: str = ""  # a layer that takes its place, once that is on show


@dataclass(frozen=True)
class Layer:
    name: str
    label: str  # its entry in the legend; none if empty
    traces: Sequence[Trace]
    swatch: str = ""  # one of the board's icons and a colour, such as "ring ink"
    shown: bool = True
    quiet: bool = False  # The key beside the picture leaves it out, as it needs no explaining.
    tells_ending: bool = False  # It is left out while the future is hidden.
    # What can be dragged, by name: one spot, or a row of spots along something that can be grabbed anywhere.
    handles: dict[str, Annotated[Floats, "number[] | number[][]"]] = field(default_factory=dict)
    lines: Annotated[Callable[[], Floats] | None, "never"] = None  # the classifier that it draws, at each step
    strip: Strip | None = None  # in a panel of images, in place of traces


@dataclass(frozen=True)
class Panel:
    title: str
    layout: dict[str, Any]
    layers: Sequence[Layer]
    # The plane of the data and that of the weights are square, and so is a sketch, which has no axes.
    # A curve runs over the steps, bars have one axis, and a scene is 3-D. Images have no axes and no layout.
    kind: Literal["plane", "weights", "sketch", "curve", "figure", "bars", "scene", "images"] = "plane"
    equation: "Text | None" = None  # its classifier's w and b, for an exported picture
    pointable: Places | None = None  # the points that can be pointed at, for traces that go `by_point`


@dataclass(frozen=True)
class Text:
    """Words with {placeholders}, which the board fills at each step. Values are always shown as plain text.

    {v:factor} puts a negative number in brackets, and {v:linear} writes (*w, b) as w·x + b.
    """

    variants: Sequence[str]
    values: dict[str, Any] = field(default_factory=dict)
    choice: MovingNumber | None = None  # which variant each step uses
    # "sum" for arithmetic, "note" for an aside that is never folded away, "long" for smaller type,
    # "late" to wait for the second beat, "answer" for an equation in the colour of an answer beside PLA's line
    style: str = ""

    def at(self, row: int, write: Callable[[Any], str] = number) -> str:
        """The words at one row of the window, as the board would fill them, but with no vector cut short."""
        parts = []
        for literal, name, form, _conversion in Formatter().parse(
            self.variants[self.choice.rows[row] if self.choice else 0]
        ):
            value = "" if name is None else self.values[name]
            value = value.rows[row] if isinstance(value, Moving) else value
            if isinstance(value, np.ndarray):
                value = linear(value) if form == "linear" else vector(value, most=len(value))
            elif not isinstance(value, str):
                value = f"({write(value)})" if form == "factor" and value < 0 else write(value)
            parts += [literal, value]
        return "".join(parts)


@dataclass(frozen=True)
class Readout:
    """A number with its name, beside the picture or as a column of the step table."""

    label: str
    text: Text
    future_hidden: Text | None = None  # what stands in while the future is hidden
    meaning: str = ""  # in everyday words, for someone who has not met the term


@dataclass(frozen=True)
class Verdict:
    """How the run ended, and perhaps a button that changes settings."""

    text: str
    good: bool
    offer: str = ""
    settings: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Obstacle:
    """Why a run cannot succeed. It comes with the verdict's button."""

    title: str
    paragraphs: Sequence[str]


@dataclass(frozen=True)
class Guide:
    """A run in plain words, where no card tells its story. The arithmetic then waits behind a button."""

    question: str  # at the start
    introduction: str
    headline: Text  # of each later step
    conclusion: str  # once the run has been played
    obstacle: Obstacle | None = None  # in place of the question
    starts_blank: bool = False  # whether the start has no numbers worth showing


@dataclass(frozen=True)
class Grid:
    """A small table. One row may be marked."""

    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str | Text]]
    marked: MovingNumber | int = -1


@dataclass(frozen=True)
class Section:
    """Words and a table that stand below the board."""

    title: str
    paragraphs: Sequence[str]
    grid: Grid | None = None
    offer: str = ""  # a button that goes to `step`
    step: int = 0
    tells_ending: bool = True  # It is left out while the future is hidden.


@dataclass(frozen=True)
class Pseudocode:
    """An algorithm as numbered lines."""

    lines: Sequence[str]
    lit: MovingRow  # the line, from 1, on a step's first beat, during its move, and after it
    beside: bool = False  # the picture, and not below the board


class Spots(TypedDict):
    """In a lecture, what the board needs to spotlight a point that is clicked."""

    shares: Places  # of the picture, from its top left
    scores: NotRequired[MovingRow]


@dataclass(frozen=True)
class Show:
    panels: Sequence[Panel]
    steps: int = 0
    window: Ints = field(default_factory=lambda: np.arange(1))  # the steps that `Moving` values cover
    milestones: Sequence[int] = ()  # the steps that an animation must not skip
    counting: str = "updates"  # A step keeps its place from one show to the next only if they count alike.
    opens_at: int | None = None  # where to be when this kind of run first comes on show; by default, as before
    ending: str = ""
    readouts: Sequence[Readout] = ()
    curves: Sequence[Panel] = ()
    story: Sequence[Text] = ()
    verdict: Verdict | None = None
    guide: Guide | None = None
    controls: Sequence[Control] = ()
    title: str = ""  # of an exported picture
    caption: str = ""  # under the picture
    trained_on: int | None = None  # how many points, if not all of them
    table: Callable[[Ints], Sequence[Readout]] = lambda _steps: ()  # the columns at any steps; exports ask for all
    footnote: str = ""
    prompt: str = ""  # what to do, where there is no run to show
    notice: str = ""  # something about this run that the person should know
    result: Grid | None = None  # below the board
    sections: Sequence[Section] = ()
    grid: Grid | None = None  # beside the picture
    pseudocode: Pseudocode | None = None
    spots: Spots | None = None
    picking: bool = False  # whether there is a tool that picks a point
    asking: bool = False  # whether there is a tool that asks the line about a new point
    hint: str = ""  # what to try, in place of the board's own line
    folded: bool = False  # whether the tables start folded away
    dense: bool = False  # whether the arithmetic is long, and needs smaller type
    still: bool = False  # whether it is one picture, with nothing to play
    unfinished: bool = False  # The board asks again at once, for more of a long job.
    points: Points | None = None  # what is drawn, if it is an illustration and not the activity's own points
    # The page's own files, by name: a label, and what makes the text. A control that downloads has such a name.
    downloads: dict[str, tuple[str, Callable[[], str]]] = field(default_factory=dict)
    source: Sequence[Callable[..., object]] = ()  # the simulator's functions that ran

    @property
    def main_panel(self) -> Panel:
        """The picture of the points."""
        return self.panels[0]


def say(template: str, style: str = "", /, **values: Any) -> Text:
    return Text([template], values, style=style)


def cases(*options: tuple[ArrayLike, str], **values: Any) -> Text:
    """At each step, the first template whose condition holds, or nothing. A value named `style` sets that."""
    style = values.pop("style", "")
    choice = np.array([len(options)])
    for index, (condition, _) in reversed(list(enumerate(options))):
        choice = np.where(condition, index, choice)
    return Text([*(template for _, template in options), ""], values, Moving(choice), style)


@dataclass(frozen=True)
class Focus:
    """The step that the board is at, which decides how much of a run to send."""

    at: int = limits.UPDATES
    brief: bool = False  # Answer an edit with one page. The board asks for the rest later.
    most_bytes: int = limits.WINDOW_BYTES
    extra_bytes: int = 0  # what a lesson adds to each step of a learner's show
    stretch: tuple[int, int] | None = None  # the first and last step, where a card plays only those
    solved: bool = False  # whether the question beside the picture has been answered

    def all_of(self, steps: int) -> Ints:
        """Every step of a short run, or of its stretch."""
        first, last = self.stretch or (0, steps)
        return np.arange(min(first, steps), min(last, steps) + 1)

    def window(self, steps: int, bytes_a_step: float) -> Ints:
        """The whole run if it can be sent at once, and otherwise whole pages of it around the step."""
        if self.stretch:
            jobs.defer_if_heavy(COST_OF_A_BYTE * len(self.all_of(steps)) * (bytes_a_step + self.extra_bytes))
            return self.all_of(steps)
        pages = 1 if self.brief else max(1, int(self.most_bytes / (bytes_a_step + self.extra_bytes)) // PAGE)
        jobs.defer_if_heavy(COST_OF_A_BYTE * min(pages * PAGE, steps) * (bytes_a_step + self.extra_bytes))
        first = max(0, min(min(self.at, steps) // PAGE - pages // 8, steps // PAGE + 1 - pages))
        # The step table fills a short last page with the steps before it, which an edit does not wait for.
        start = first * PAGE if self.brief else min(first * PAGE, steps + 1 - PAGE)
        # One step more at the start, for the first update to glide from.
        return np.arange(max(0, start - 1), min(steps + 1, (first + pages) * PAGE))
