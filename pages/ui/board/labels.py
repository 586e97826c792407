"""The words on the board's own controls."""

from pages.ui.locale import _


def labels() -> dict[str, str]:
    return {
        "red": _("Red"),
        "green": _("Green"),
        "erase": _("Erase"),
        "undo": _("Undo"),
        "redo": _("Redo"),
        "clear": _("Clear"),
        "whole": _("Whole numbers"),
        "start": _("Start"),
        "back": _("Back"),
        "play": _("Play"),
        "pause": _("Pause"),
        "step": _("Step"),
        "end": _("End"),
        "position": _("Position in the run"),
        "speed": _("Speed"),
        "veil": _("Hide the future"),
        "plane": _("The plane. The table of points below makes the same edits."),
        "legend": _("Click to show or hide"),
        "opening": _("Click the plane to add a point, or press Play to watch it learn."),
        "replay": _("Retrained on your points. Press Play to watch the new run."),
        "working": _("Working…"),
        "full": _("The board is full: the limit is {most} points."),
        "steps": _("Steps"),
        "stepsHelp": _("Click a row to go there."),
        "points": _("Points"),
        "pointsHelp": _("Type in the last row to add a point, or paste rows of x⁽¹⁾, x⁽²⁾ and class."),
        "fit": _("Fit the view"),
        "earlier": _("Earlier rows"),
        "later": _("Later rows"),
        "class": _("Class"),
        "cell": _("Point {point}, {column}"),
        "newCell": _("New point, {column}"),
        "add": _("Add"),
        "remove": _("Remove point {point}"),
        "emptyCell": _("An empty cell is not a coordinate. Type a number, such as 1.5."),
        "badCell": _("“{text}” is not a number between −10¹⁵ and 10¹⁵. The points are unchanged."),
    }
