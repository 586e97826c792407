"""A learner's show, with images in place of its picture."""

from collections.abc import Sequence
from dataclasses import replace

from lab.learners.images.run import MOST_SHOWN, ImageRun
from lab.learners.images.scores import score_strip, score_words, shifted_strip
from lab.learners.images.updates import Updates
from lab.locale import _
from lab.resources.cache import remembered
from lab.state.points import Points
from lab.views import images
from lab.views.show import Show
from simulator.arrays import Floats
from simulator.images import Handwriting, shifted


def step_bytes(pixels: int) -> int:
    """Eight images that change, and about one more among those that are wrong."""
    return 4 * (9 * pixels + 4 * MOST_SHOWN)


def drawn_image(points: Points, strokes: Sequence[Floats]) -> Floats:
    key = Handwriting, points.digest, tuple(stroke.tobytes() for stroke in strokes)
    return remembered(key, lambda: Handwriting.of(points.X).pixels(strokes))


def as_images(show: Show, shown: ImageRun, strokes: Sequence[Floats] = (), shift: int = 0) -> Show:
    updates, story = Updates(shown), [*show.story, *shown.scale_notes()]
    strips = [updates.strip()]
    if strokes:
        x = shifted(drawn_image(shown.data.points, strokes), shift, shown.levels[0])
        strips.append(score_strip(shown, x, updates.drawing_title))
        story = [*story, score_words(shown, x)]
    strips += [shifted_strip(shown, shift)] if strokes and shift else shown.still_wrong()
    guide = show.guide and replace(
        show.guide,
        question=_("Can one linear rule tell {red} from {green}?").format(**shown.names),
        headline=updates.headline() or show.guide.headline,
    )
    return replace(show, panels=[images.panel(*strips)], story=story, guide=guide, caption=shown.credit)
