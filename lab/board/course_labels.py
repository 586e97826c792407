"""The words of the Course page."""

from lab.locale import _


def course_labels() -> dict[str, str]:
    return {
        "newHere": _("New here?"),
        "tourOffer": _("Take the {minutes}-minute tour"),
        "startTour": _("Start the tour"),
        "orFirstLesson": _("Or begin with lesson 1"),
        "tourAgain": _("Look back at the tour"),
        "orTour": _("Or take the {minutes}-minute tour"),
        "stoppedAt": _("Where you stopped"),
        "continue": _("Continue"),
        "lessons": _("Lessons"),
        "minutes": _("{minutes} min"),
        "cardsSeen": _("{seen} of {count} cards"),
        "cardCount": _("{count} cards"),
        "lessonFinished": _("Finished"),
        "search": _("Search for a term"),
        "searchExample": _("Search for a term, such as SVM"),
        "cardsFound": _("Cards found: {count}"),
        "nothingFound": _("No card has that term. Try a shorter word, or one of these."),
        "endOfLesson": _("The end of lesson {number}"),
        "endOfTour": _("The end of the tour"),
        "learnt": _("What you have learnt"),
        "lookAgain": _("Look again at a term"),
        "comesNext": _("What comes next"),
        "afterCourse": _("You have reached the end of the course. Now try the exercises, which are checked at once."),
        "allLessons": _("All the lessons"),
    }
