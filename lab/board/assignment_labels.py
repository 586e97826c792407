"""The words of making an assignment, and of handing one in."""

from lab.locale import _


def assignment_labels() -> dict[str, str]:
    return {
        "traceUpdate": _("No."),
        "traceCell": _("Update {update}, {column}"),
        "makeAssignment": _("Make an assignment"),
        "previewAsStudent": _("Preview as a student"),
        "endPreview": _("End preview"),
        "getLink": _("Get the link"),
        "changeAssignment": _("Change the assignment"),
        "giveOut": _("Your assignment is ready"),
        "giveLink": _("Give your students this link"),
        "giveLinkHelp": _("It holds the whole assignment, so keep a copy. Nothing is stored on a server."),
        "giveLinkEach": _(
            "It holds the whole assignment, so keep a copy. Tell your students whether to type their name or their ID."
        ),
        "onPaper": _("On paper:"),
        "collect": _("Collect the hand-ins"),
        "collectHelp": _(
            "Each student presses Hand in, and gets a small file, or a text to paste. "
            "Collect either in your course's site, such as Moodle, Canvas or Gradescope."
        ),
        "markThem": _("Mark them"),
        "markThemHelp": _("Drop them all on the Mark page. Every answer is marked afresh, against this assignment."),
        "openMark": _("Open Mark"),
        "notForExams": _(
            "This is for homework, and not for exams. Students can check an answer as often as they like, "
            "and anyone who makes the same set can get its key."
        ),
        "yourName": _("Your name or ID"),
        "beginSet": _("Begin"),
        "numbersOf": _("The numbers of"),
        "changeName": _("Change name"),
        "handIn": _("Hand in"),
        "finishSet": _("Finish"),
        "numbersKept": _(
            "You keep your answers, and the numbers that “{name}” gave you. Your teacher will see both names."
        ),
        "someoneElse": _("I am another student: give me my own numbers"),
        "allAnswered": _("You have answered every question"),
        "someAnswered": _("You have answered {count} of {all}. Press a question to go to it."),
        "restShown": _("You have answered {count} of {all}, and seen the answers to the rest."),
        "revealAsk": _("Once you have seen the answer, nothing that you enter for this question will count. Show it?"),
        "isAnswered": _("Has an answer"),
        "answeredEarlier": _("Your answer before Show answer"),
        "answerWrong": _("Checked, and not right"),
        "answerUnrun": _("Written, but not run"),
        "someNeedWork": _("Some answers need another look. Press a question to go to it."),
        "answerUnfinished": _("Unfinished, or not a number"),
        "answerShown": _("Shown, so not your own"),
        "notAnswered": _("Not answered"),
        "handInText": _("If your course's form takes text, paste all of this"),
        "copyText": _("Copy the text"),
        "saveHandIn": _("Save the file"),
        "handInSaved": _("Now upload the file to your course's site."),
        "nameFirst": _("Type your name or ID first."),
        "handInHelp": _(
            "Nothing is sent from here: give the file or the text to your teacher. It holds your name, your first and "
            "last answers and your code, and no score. The last answer is marked. "
            "This is for homework, and not for exams."
        ),
    }
