"""The words around the editor of a student's code."""

from lab.locale import _


def writing_labels() -> dict[str, str]:
    return {
        "yourCode": _("Your code"),
        "runCode": _("Run"),
        "editorKeys": _("Ctrl+Enter or ⌘+Enter runs it. Esc and then Tab leaves the editor."),
        "indent": _("Indent"),
        "outdent": _("Unindent"),
        "startAgain": _("Start again"),
        "bringBack": _("Bring my code back"),
        "codeTooLong": _("That would make your code longer than {most} characters, so it is unchanged."),
        "loadingPython": _("Loading Python… The first time, this takes a little while."),
        "runningCode": _("Running your code…"),
        "noPython": _("Python could not be loaded. Check your connection. Your code is safe."),
        "codeNotRun": _("This code has not been run. Press Run to test it."),
        "lastRun": _("Before your changes:"),
        "faultyLine": _("Error on line {line}."),
        "printed": _("Your code printed"),
        "toMyPoints": _("Back to my points"),
        "toTheCase": _("See the case that fails"),
    }
