"""The choices of a teacher who makes an assignment. Each leads to another address."""

from lab import limits
from lab.activities.on_points import PLAYGROUND
from lab.locale import _
from lab.messages.answers import Assignment
from lab.practice import wording
from lab.practice.recipes import WHY
from lab.practice.sets import PracticeSet
from lab.views.controls import Control, Menu, among, button, note
from lab.views.sentences import join_sentences
from simulator.exercises import MOST_UPDATES, Kind


def assignment(state: PracticeSet) -> Assignment:
    sections = [] if state.student else [_questions, _course, _points, _students]
    return {
        "choices": [section(state) for section in sections],
        "asksName": state.needs_name,
        "longestName": limits.NAME_CHARACTERS,
        "canHandIn": state.can_hand_in,
    }


def _questions(state: PracticeSet) -> Menu:
    recipe, names = state.recipe, wording.topic_names()
    topics = among("topics", _("Topics"), recipe.chosen, "checks", {name: names[name] for name in recipe.offered}, "go")
    numbers = [
        Control("size", _("Number of exercises"), state.size, "number", does="go"),
        Control("set", _("Set number"), state.set, "number", does="go"),
    ]
    said = [_("Another set number gives other exercises.")]
    if state.count != state.size:
        said.append(_("With these topics, the number of exercises is {count}.").format(count=state.count))
    if missing := [topic for topic in recipe.chosen if topic not in state.plan]:
        too_few = _("There are too few exercises to reach: {topics}.")
        said.append(too_few.format(topics=_(", ").join(names[topic] for topic in missing)))
    return Menu(_("Questions"), [[topics], numbers, [note(join_sentences(said))]])


def _course(state: PracticeSet) -> Menu:
    recipe = state.recipe
    course = among("course", _("As in…"), state.course, "select", wording.course_names(), "go")
    said = join_sentences([wording.rules(recipe), wording.order(recipe.convention)])
    return Menu(_("Your course's convention"), [[course], [note(said)]])


def _points(state: PracticeSet) -> Menu:
    warnings = [[Control(kind, _why_unfit(kind), kind="warning")] for kind in state.recipe.left_out]
    buttons = [button("own", _("Use my points"), "go with points", PLAYGROUND)]
    said = [_("The points are random. “Use my points” takes those of the playground.")]
    if state.own:
        buttons.append(button("own", _("Use random points"), "go", ""))
        said = [_("The exercises are based on your points, a few at a time if there are many.")]
        if warnings:
            said = [_("Change your points in the playground and press “Use my points” again, or choose other topics.")]
        if WHY in state.plan:
            said.append(_("Questions that ask why are not."))
        if state.distinct:
            said.append(_("Where they could only repeat an exercise, it has random points."))
        if state.each:
            said.append(_("On so few points, some students will get the same exercise."))
    return Menu(_("Points"), [buttons, *warnings, [note(join_sentences(said))]])


def _why_unfit(kind: Kind) -> str:
    needs = {
        Kind.MISTAKE: _("It needs a line with small whole weights that gets just one or two points wrong."),
        Kind.UPDATE: _("It needs a line with small whole weights that gets just one or two points wrong."),
        Kind.DISTANCE: _("It needs points that lie further apart."),
        Kind.MARGIN: _("It needs a gap between the classes that a line with small whole weights can pass through."),
        Kind.SUPPORT: _("It needs a wide gap between the classes, and all but the support vectors well back from it."),
        Kind.POCKET: _(
            "It needs three updates of which the first or second gives the best line. "
            "Try four points that no line separates."
        ),
        Kind.TRACE: _("It needs points that PLA separates in 3 to {most} updates."),
    }
    unfit = _("“{topic}” cannot use your points, so it has random ones.").format(topic=wording.topic_names()[kind])
    return join_sentences([unfit, needs[kind].format(most=MOST_UPDATES)])


def _students(state: PracticeSet) -> Menu:
    each = Control("each", _("Different numbers for each student"), bool(state.each), does="go")
    rows = [[Control("reveal", _("Offer Show answer"), state.reveals, does="go")]]
    if state.reveals:
        rows.append([note(_("A shown answer does not count, and nor does any that the student gives after it."))])
    rows.append([each])
    if state.each:
        label = _("See the numbers, worksheet and key of one student")
        rows.append([Control("who", label, state.who, "line", names=[_("Name or ID")], does="go")])
    return Menu(_("Students"), rows)
