"""The words of the Course page."""

from lab.locale import _


def course_labels() -> dict[str, str]:
    return {
        "firstLesson": _("Start the first lesson"),
    }
