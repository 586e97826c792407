"""The words of making an assignment, and of handing one in."""

from lab.locale import _


def assignment_labels() -> dict[str, str]:
    return {
        "traceUpdate": _("Update"),
        "traceCell": _("Update {update}, {column}"),
    }
