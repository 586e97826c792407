"""The words of the page Mark."""

from lab.locale import _


def marking_labels() -> dict[str, str]:
    return {
        "markTitle": _("Mark a class's homework"),
        "markPromise": _("Give your set's link, and then the files that your students handed in."),
        "markNotForExams": _(
            "This is for homework, not for exams. Anyone with the link can work out the answers, "
            "and nothing proves who did the work."
        ),
        "linkToMark": _("The link that you gave your students, or the set's number"),
        "useSet": _("Use this set"),
        "otherSet": _("Mark another set"),
        "noSetYet": _("No set yet? Go to Practice, and press “Make an assignment”"),
        "handIns": _("Hand-ins"),
        "dropHandIns": _("Drop a folder, a zip or files here, as Moodle, Canvas, Gradescope or a form exports them."),
        "chooseFiles": _("Choose files"),
        "chooseFolder": _("Choose a folder"),
        "handInsStayHere": _("The files are read in this browser, and stay in it."),
        "handInsGoToServer": _(
            "This browser is not reading files itself, so they go to the server, which stores none."
        ),
        "manyFiles": _("{name} and others: {count} files"),
        "removeHandIns": _("Remove {name}"),
        "noFilesThere": _("There are no files in that."),
        "unreadableFiles": _("The browser could not read those files. Choose them again."),
        "tooManyHandIns": _("That is over {files} files, or over {most} MB. Give it in parts."),
        "handInsMarked": _("Hand-ins: {count}"),
        "tableBehind": _("The marking was not finished."),
        "noneMarked": _("Nothing in these files could be marked."),
        "findStudent": _("Find a student"),
        "noSuchStudent": _("No name or file has that in it."),
        "student": _("Student"),
        "totalRight": _("Total"),
        "shareRight": _("Students who are right"),
        "markedRight": _("right"),
        "markedWrong": _("wrong"),
        "markedBlank": _("no answer"),
        "markedShown": _("looked at the answer"),
        "markedNot": _("not marked"),
        "questionMark": _("Question {number}: {mark}"),
        "rowsOnShow": _("{first} to {last} of {count}"),
        "earlierRows": _("Earlier rows"),
        "laterRows": _("Later rows"),
        "gradeBook": _("CSV for the grade book"),
        "markCode": _("Mark"),
        "codeWaits": _("Hand-ins whose code has not been run: {count}. Mark runs it here, each in its own sandbox."),
        "codeRunning": _("Different programs run: {done} of {count}"),
        "sandboxFailed": _(
            "Python could not start in this browser, so some code is not marked. Press Mark to try again."
        ),
        "runTheirCode": _("Mark their code again"),
        "commonMistakes": _("The commonest mistakes"),
        "atFirstTry": _("How many students made each, at their first try or in their code."),
        "mistakeIn": _("Question {number}: {title}"),
        "filesLeftOut": _("Left out: {count}"),
        "showMore": _("Show more"),
        "allStudents": _("All students"),
        "previousStudent": _("Previous student"),
        "nextStudent": _("Next student"),
        "theirQuestions": _("Their questions"),
        "theirAnswer": _("Their answer: {mark}"),
        "theirFirstTry": _("Their first try"),
        "asTold": _("In the words that the student would get:"),
        "theirCode": _("Their code"),
        "theirError": _("Line {line}: {error}"),
        "theirOutput": _("What it printed"),
        "workedAnswer": _("The worked answer"),
    }
