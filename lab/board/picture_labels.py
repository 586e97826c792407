"""The words for handling a picture, and for sharing it."""

from lab.locale import _


def picture_labels() -> dict[str, str]:
    return {
        "drawing": _("Drawing picture {done} of {count}…"),
        "grip": _("Handle"),
        "gripMove": _("Handle that slides the line"),
        "gripTurn": _("Handle that turns the line"),
        "gripGuess": _("Tip of your arrow"),
        "gripW": _("Tip of w"),
        "gripStart": _("Starting weights"),
        "gripAsk": _("The new point"),
        "gripEnd": _("One end of your line"),
        "gripPoint": _("Point {number}"),
        "gripHelp": _("The arrow keys move it, and with Shift by small steps."),
        "gripHelpCheck": _("The arrow keys move it, and with Shift by small steps. Enter checks your answer."),
        "cursor": _("Cursor"),
        "cursorHelp": _("The arrow keys move the cursor, and Enter clicks here. N goes to the next point."),
        "pointHelp": _("Enter takes hold of this point. N goes to the next one."),
        "carryHelp": _("The arrow keys move this point. Enter lets go of it."),
        "pickHelp": _("The arrow keys go from point to point, and Enter picks one."),
        "toPicture": _("Answer in the picture"),
        "embed": _("HTML that puts this board on your own page"),
        "embedTitle": _("An interactive board from Perceptron Lab"),
        "copyCode": _("Copy embed code"),
    }
