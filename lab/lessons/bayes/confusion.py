"""The lesson's small filter meets messages that it has not counted, and they are sorted into a confusion matrix."""

from lab.activities.activity import Activity
from lab.lessons.bayes.mail import EXAM, FREE, LUNCH, PRIZE, SIX_WORDS, TODAY, WIN, Message, class_names, message_text
from lab.locale import _
from lab.views.show import Focus, Layer, Show
from lab.views.sketches import boxes, label, labels, sketch
from simulator.naive_bayes import multinomial

NEW_SPAM = [(WIN, PRIZE), (FREE, WIN, PRIZE), (WIN, WIN), (LUNCH, PRIZE)]
NEW_GOOD = [(EXAM, TODAY), (LUNCH, LUNCH), (FREE, LUNCH, TODAY), (WIN, EXAM, PRIZE)]


def _by_call(messages: list[Message]) -> list[list[Message]]:
    """Those that the filter calls spam, and those that it calls good."""
    calls = SIX_WORDS.model(multinomial, 1).predict(SIX_WORDS.counts(*messages))
    return [[each for each, call in zip(messages, calls, strict=True) if call == side] for side in (1, 0)]


MATRIX = [_by_call(list(messages)) for messages in (NEW_SPAM, NEW_GOOD)]


def confusion_show(_state: Activity, _focus: Focus) -> Show:
    """A row for each true class and a column for each call, with a frame round the two kinds of mistake."""
    across, up, layers = (2.55, 7.55), (6.95, 2.05), []
    for row, colour, name, middle in zip(MATRIX, ("red", "green"), class_names(), up, strict=True):
        ink = "red" if colour == "red" else "green-text"
        traces = [
            boxes([(x, middle) for x in across], (4.7, 3.7), f"{colour}-edge", f"{colour}-tint"),
            label((5.05, middle + 2.4), "<b>" + _("Truly {name}").format(name=name) + "</b>", ink, 21),
        ]
        for x, called, messages in zip(across, class_names(), row, strict=True):
            heading = _("called {name}: {count}").format(name=called, count=len(messages))
            places = [(x, middle + 0.45 - 0.85 * place) for place in range(len(messages))]
            traces += [label((x, middle + 1.35), f"<b>{heading}</b>"), labels(places, [*map(message_text, messages)])]
        layers.append(Layer(colour, "", traces, f"area {colour}"))
    frames = boxes([(across[1], up[0]), (across[0], up[1])], (4.7, 3.7), "violet", "", 4)
    return Show([sketch([*layers, Layer("mistakes", "", [frames], "box violet")], stretches=True)])
