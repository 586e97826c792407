"""The page: a box for a program's output, and what the check makes of it."""

import re
from dataclasses import replace
from typing import Any

from lab import limits
from lab.homework.ending import ending_show
from lab.homework.reading import Reading, read_output
from lab.homework.replay import replay
from lab.homework.starter import starter
from lab.homework.state import Homework
from lab.learners.learner import training_data
from lab.limits import Refusal
from lab.locale import _
from lab.resources.cache import remembered
from lab.state.points import Points
from lab.state.scene import TrainingData
from lab.views.changed_settings import active_settings, with_changed_settings
from lab.views.controls import Control, button, note
from lab.views.sentences import translate
from lab.views.show import Focus, Layer, Panel, Show, Verdict, say
from lab.views.sketches import label, sketch
from simulator.perceptron import perceptron_steps

RELEVANT_SETTINGS = ["start", "on_line", "through_origin", "x0", "budget", "passes", "set_rate", "set_order"]
EXAMPLE = "w = [0. 0.] b = 0\nw = [3. 3.] b = 1\nw = [2. 2.] b = 2"


def check_show(state: Homework, focus: Focus) -> Show:
    controls = [
        Control(
            "trace",
            _("Paste what your program printed"),
            state.trace,
            "output",
            [limits.TEXT],
            [EXAMPLE, _("pasted text")],
        ),
        Control("trace_file", _("or open it as a file"), state.trace_file, "file"),
    ]
    downloads = {"starter.py": (_("Starter .py"), lambda: starter(training_data(state), state.set_rate or 1.0))}
    try:
        training_data(state)
    except Refusal as refusal:
        return replace(state.prompt_show(str(refusal)), controls=controls)
    try:
        show, more = _verdict_show(state, focus) if state.trace.strip() or state.trace_file else _instructions(state)
    except Refusal as refusal:
        show, more = _unchecked(state, str(refusal)), []
    show = replace(show, panels=show.panels or [_no_picture(state.points)])
    show = replace(show, controls=[*controls, *more], downloads=downloads, source=[perceptron_steps])
    return with_changed_settings(show, state, active_settings(state, RELEVANT_SETTINGS))


def _unchecked(state: Homework, why: str) -> Show:
    hint = _("This cannot be checked yet.")
    return replace(state.prompt_show(""), verdict=Verdict(why, good=False), hint=hint, still=True)


def _no_picture(points: Points) -> Panel:
    """Many features are drawn by their distance to a line, and there is none yet."""
    words = _("{count:,} points with {features:,} features").format(count=len(points.y), features=points.dimension)
    return sketch([Layer("count", "", [label((5, 5), words, "soft")])])


def _instructions(state: Homework) -> tuple[Show, list[Control]]:
    story = [
        _("First give the board the points that your program uses: click them, or choose them under Data."),
        _("Then print w and b after each update, in any language, and paste the output above."),
        _("That list is called a trace. An update in it is legal if it corrects a mistake by PLA's rule."),
        _("If you have only the final w and b, or the number of updates, paste that."),
        _("No program yet? “Starter .py” has these points and the printing, and leaves the update to you."),
    ]
    show = replace(state.prompt_show(""), story=[say("{words}", words=words) for words in story], still=True)
    example = [button("trace", _("Try an example"), "set", EXAMPLE)] if state.on_example else []
    return replace(show, hint=_("Check my PLA: why is my answer different?")), example


def _verdict_show(state: Homework, focus: Focus) -> tuple[Show, list[Control]]:
    data = training_data(state)
    how = state.set_rate, state.set_order, state.chosen
    # A reading holds words, so the language is part of the key.
    key = read_output, data.key, state.trace or state.trace_file, state.convention, how, _("any")
    reading = remembered(key, lambda: read_output(state.output, data, *how))
    marked = [_marked(state, reading)] if reading.excerpt else []
    if reading.doubt:
        return _unchecked(state, reading.doubt), marked
    summary = [note(reading.summary), *marked]
    if result := reading.result:
        report = result.report
        verdict = Verdict(translate(*report.advice), good=result.is_an_end) if report.advice else None
        return replace(ending_show(data, result), hint=translate(report.headline), verdict=verdict), summary
    check = reading.trace
    assert check
    show = replay(TrainingData(replace(state, rate=check.rate)), check, focus)
    advice = re.sub(" ([←=+≤]) ", "\u00a0\\1\u00a0", translate(*check.report.advice or [check.report.headline]))
    verdict = Verdict(advice, check.ok, *_offer(reading))
    return replace(
        show,
        hint=("✓ " if check.ok else "") + translate(check.report.headline),
        verdict=verdict,
        ending=check.slip or "ok",
    ), summary


def _marked(state: Homework, reading: Reading) -> Control:
    b = "" if state.through_origin else "b"
    prompts = (
        _("To use other numbers, choose the first weight. The rest come with it."),
        _("The other weights come with that one. Now choose b."),
    )
    names = ["α" if reading.is_dual else "w", b, *prompts, _("Choose for me")]
    return Control("chosen", _("The numbers that were read"), state.chosen, "marked", reading.excerpt, names)


def _offer(reading: Reading) -> tuple[str, dict[str, Any]]:
    change = dict(reading.trace.alternative) if reading.trace else {}
    if "bias" in change:
        change = {"through_origin": not change["bias"]}
    if "budget" in change:  # It takes the place of any budget of passes.
        change["passes"] = None
    if "start" in change:
        change = {"start": change["start"] or ()}
    return _("Use that") if change else "", change
