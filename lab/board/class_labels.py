"""The words for adding to a lecture and for answering in a class, which any page may need."""

from lab.locale import _


def class_labels() -> dict[str, str]:
    return {
        "addToLecture": _("Add to lecture"),
        "thisBoard": _("What is on show"),
        "wholePart": _("All the cards of this part"),
        "added": _("Added to “{title}”. Its cards: {count}."),
        "toLecture": _("Go to the lecture"),
        "myLecture": _("My lecture"),
        "lectureFull": _("A lecture holds up to {cards} cards and 2 million characters."),
        "lectureNotKept": _("This browser cannot keep the lecture. Save it as a file before you leave."),
        "score": _("w·x + b = {score}"),
        "classCode": _("Class code"),
        "join": _("Join"),
        "joinHelp": _("Scan the QR code on the projector, or type the class's code here. You need no name or account."),
        "waitForQuestion": _("You are in the class. The next question will appear here."),
        "classAbsent": _("This class is not running just now. If the teacher resumes it, it will appear here."),
        "otherClass": _("Join another class"),
        "voteOne": _("Choose one."),
        "voteMany": _("Tap points in the picture, or tick their numbers."),
        "voteBlanks": _("Type a number in each box. Fractions such as 3/4 work too."),
        "voteLine": _("Drag across the picture to draw your line."),
        "voteSending": _("Sending your answer…"),
        "voteCounted": _("Your answer is counted."),
        "voteUnsaved": _("Your answer is counted for now, but the teacher's browser could not store it."),
        "voteRefused": _("Your last answer was not counted."),
        "voteEarlier": _("The one before it is counted, and is shown here."),
        "voteUnknown": _("The class moved on before your last answer could be confirmed."),
        "pastSending": _("Sending your answer to an earlier question…"),
        "pastCounted": _("Your answer to an earlier question is counted."),
        "pastUnsaved": _("Your answer to an earlier question is counted for now, but is not yet stored."),
        "pastRefused": _("Your last answer to an earlier question was not counted."),
        "pastEarlier": _("The answer that you gave to it before that is counted."),
        "pastUnknown": _("Your last answer to an earlier question could not be confirmed."),
        "voteChange": _("You can still change it."),
        "classEnded": _("This class has ended."),
        "ownLine": _("Your line is the orange one."),
        "voteClosed": _("This question is closed. Look at the projector."),
    }
