"""The words for handling a picture, and for sharing it."""

from lab.locale import _


def picture_labels() -> dict[str, str]:
    return {
        "drawing": _("Drawing picture {done} of {count}…"),
    }
