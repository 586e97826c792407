"""The words on the board's own controls."""

from lab.board.assignment_labels import assignment_labels
from lab.board.class_labels import class_labels
from lab.board.course_labels import course_labels
from lab.board.marking_labels import marking_labels
from lab.board.picture_labels import picture_labels
from lab.board.site_labels import site_labels
from lab.board.writing_labels import writing_labels
from lab.locale import _


def labels() -> dict[str, str]:
    return (
        assignment_labels()
        | class_labels()
        | course_labels()
        | marking_labels()
        | picture_labels()
        | site_labels()
        | writing_labels()
        | {
            "red": _("Red"),
            "green": _("Green"),
            "erase": _("Erase"),
            "pick": _("Pick"),
            "ask": _("Ask"),
            "askHelp": _("Ask the line about a new point, without training on it"),
            "view": _("View"),
            "toDefault": _("Use the default instead"),
            "hold": _("Hold on each mistake before the line moves"),
            "curve": _("What the curve shows"),
            "tour": _("New to this? Learn it in 15 minutes"),
            "toCourse": _("All the lessons"),
            "showArithmetic": _("Show the arithmetic"),
            "moreActions": _("More actions"),
            "racing": _("The updates are racing by. Press Pause to read one."),
            "previous": _("Previous"),
            "next": _("Next"),
            "check": _("Check"),
            "hint": _("Hint"),
            "showAnswer": _("Show answer"),
            "guessed": _("your guess"),
            "happened": _("what happened"),
            "predict": _("Predict"),
            "exerciseNumber": _("Exercise {number} of {count}"),
            "setLink": _("The students' link to this set"),
            "cardNumber": _("Card {number} of {count}: {title}"),
            "forgetProgressAsk": _("Forget which cards you have seen, and your answers to them, in every lesson?"),
            "onward": _("Go on: the next step, and then the next card"),
            "pseudocode": _("The algorithm"),
            "tables": _("Tables of the points and the steps"),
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
            "hideFuture": _("Hide the future"),
            "plane": _("The picture of this step. The sentences beside it describe it."),
            "turn": _("Drag the scene to turn it."),
            "turnTitle": _("{title} (drag to turn)"),
            "readout": _("{name}: {value}"),
            "dark": _("Dark background"),
            "legend": _("Click to show or hide"),
            "opening": _("Click the plane to add points of your own."),
            "replay": _("Retrained on your points. Press Play to watch the new run."),
            "displaced": _("Undo brings back the points that were here before."),
            "locked": _("Editing is locked. Press L to unlock it."),
            "working": _("Working…"),
            "queued": _("The server is busy. Jobs ahead of yours: {count}."),
            "sending": _("Sending the file…"),
            "cancel": _("Cancel"),
            "cancelled": _("You cancelled this, so the picture is not up to date."),
            "again": _("Try again"),
            "unreachable": _("The server cannot be reached. This will go on when the connection returns."),
            "failed": _("The app could not do that. Your work is safe, and Undo takes back your last change."),
            "lostFile": _("This browser no longer has the file that was open here. Open it again."),
            "kept": _("Your work stays in this browser, even if you close the tab."),
            "notKept": _("This browser is not keeping your work. Closing or reloading this page may lose it."),
            "saveScene": _("Save these points"),
            "resumed": _("Your last work is back."),
            "startedAfresh": _("This is a new start. Your earlier work is kept."),
            "opened": _("This is the work that you chose. The other is kept too."),
            "dismiss": _("Close this message"),
            "afresh": _("Start afresh"),
            "recent": _("Recent work"),
            "recentHelp": _("This browser keeps the work of its last 20 tabs. Choose one to go on from a copy of it."),
            "noRecent": _("This browser has no work yet."),
            "thisTab": _("This tab"),
            "pageAndPoints": _("{name} (points: {points})"),
            "forget": _("Forget my work"),
            "forgetAsk": _(
                "Forget all work, files, scores, progress, lectures and classes' answers, in every tab? "
                "This cannot be undone."
            ),
            "noDownloads": _("Downloads may not work inside this app. Copy the link, and open it in a browser."),
            "part": _("Part"),
            "source": _("The code that ran"),
            "openTitle": _("Open your own data"),
            "kinds": _("CSV, TSV, .dat, .txt, .xlsx, ARFF or LIBSVM, or a scene file; up to 20 MB"),
            "readHere": _(
                "Your file stays on this computer. It goes to the server only if this browser cannot do the work."
            ),
            "readOnServer": _("Your file is sent to the server, which reads it and forgets it within minutes."),
            "choose": _("Choose a file"),
            "removeFile": _("Remove the file"),
            "tooLarge": _("This file is over the limit of 20 MB."),
            "paste": _("Paste a table"),
            "pasteHelp": _("One point a row, with its class"),
            "pasted": _("pasted table"),
            "readIt": _("Read it"),
            "train": _("Train on these points"),
            "full": _("The board is full: the limit is {most} points."),
            "offline": _("Offline. Playback goes on, and all that you do will be sent when the connection returns."),
            "present": _("Present"),
            "leave": _("Stop presenting"),
            "lock": _("Lock editing"),
            "shown": _("Shown in the picture"),
            "keys": _("Keys"),
            "space": _("Space"),
            "layers": _("Hide or reveal a layer of the legend"),
            "own": _("From this page"),
            "share": _("Share"),
            "close": _("Close"),
            "link": _("A link to these points and settings, at this step"),
            "cardLink": _("A link to this card"),
            "copy": _("Copy link"),
            "copied": _("Copied"),
            "qr": _("QR code of the link"),
            "local": _(
                "This address works only on this computer. For a class, open the app by the Network URL "
                "shown in the terminal that started it. "
                "Each address keeps its own work, so take a lecture there as a file."
            ),
            "run": _("The whole run"),
            "scene": _("Scene file"),
            "html": _("Offline page"),
            "gif": _("Animated GIF"),
            "thisPicture": _("This picture"),
            "data": _("The points"),
            "table": _("The step table"),
            "steps": _("Steps"),
            "stepsHelp": _("Click a row to go there."),
            "points": _("Points"),
            "pointsHelp": _("Type in the last row to add a point, or paste rows of two coordinates and a class."),
            "fit": _("Fit the view"),
            "earlier": _("Earlier rows"),
            "later": _("Later rows"),
            "class": _("Class"),
            "cell": _("Point {point}, {column}"),
            "newCell": _("New point, {column}"),
            "add": _("Add"),
            "remove": _("Remove point {point}"),
            "badNumber": _("“{text}” is not clear as a number. Write it like 2500 or 2.5."),
            "pasteFirst": _(
                "A pasted row begins with {column}, so paste it into that column. The points are unchanged."
            ),
            "emptyCell": _("An empty cell is not a coordinate. Type a number, such as 1.5."),
            "badCell": _("“{text}” is not a number like 2.5, between −10¹⁵ and 10¹⁵. The points are unchanged."),
        }
    )
