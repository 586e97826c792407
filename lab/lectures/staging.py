"""A lecture's card, made ready to play: its run, its question and its words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lab import limits
from lab.activities.activity import Activity
from lab.activities.attempts import SHOWN, Attempt
from lab.activities.cards import BESIDE, with_answer
from lab.activities.decks import Deck
from lab.activities.on_points import OnPoints
from lab.activities.words import Facts, Words
from lab.catalogue import BOARDS
from lab.lectures.cards import PIECES, LectureCard
from lab.lectures.own_questions import OwnQuestion, own_question
from lab.lectures.pictures import with_points_drawn, with_spots
from lab.limits import Refusal
from lab.locale import _
from lab.questions import Code, Question
from lab.resources import jobs
from lab.views.prose import teachers_markdown
from lab.views.show import Focus, Panel, Show

# A line break within a paragraph, and not before a list, a table or a displayed formula.
WRAP = re.compile(r"(?<=([^\n|]))(?<!\$\$)\n(?![\n|>]|[-*] |\d+\. |\$\$)")


@dataclass(frozen=True)
class TeachersWords(Words):
    """A lesson's words, if the card has any, with the teacher's own in place of some."""

    own: Mapping[str, str]

    def html(self, name: str, facts: Facts) -> str:
        return teachers_markdown(self.own[name], name != "words") if name in self.own else super().html(name, facts)

    def markdown(self, name: str, facts: Facts) -> str:
        return self.own[name] if name in self.own else super().markdown(name, facts)

    def editable(self, facts: Facts) -> str:
        """The card's words for the teacher's box, which wraps them itself."""
        text = self.markdown("words", facts)
        return text if "words" in self.own else WRAP.sub(lambda found: " " if found[1].isascii() else "", text)


@dataclass(frozen=True, eq=False)
class Staged:
    card: LectureCard

    @cached_property
    def start(self) -> Activity:
        return self.card.start

    @cached_property
    def _opening(self) -> Show:
        return self._run(self.start, Attempt())

    @cached_property
    def _own_or_refusal(self) -> OwnQuestion | Refusal | None:
        """The teacher's question, or why it cannot be asked."""
        if not self.card.question:
            return None
        try:
            return own_question(self.card, self.start, self._opening, self.row(self._opening))
        except Refusal as refusal:
            return refusal

    @property
    def own(self) -> OwnQuestion | None:
        return self._own_or_refusal if isinstance(self._own_or_refusal, OwnQuestion) else None

    @property
    def question(self) -> Question | None:
        if self.card.question is None and self.card.picture == "board" and (lesson := self.card.lesson_card):
            return lesson.question
        if deck := self._deck:
            return deck.question
        return self.own.question if self.own else None

    @property
    def _deck(self) -> Deck | None:
        """The practice set whose question this card asks."""
        is_its_own = self.card.question is None and self.card.picture == "board"
        deck = self.start if is_its_own and isinstance(self.start, Deck) else None
        return None if deck and isinstance(deck.question, Code) else deck  # A slide has no editor.

    @property
    def opens_on_mistake(self) -> bool:
        lesson = self.card.lesson_card
        return self.own.opens_on_mistake if self.own else bool(lesson and lesson.opens_on_mistake)

    @property
    def facts(self) -> Facts:
        return self.card.source.facts() if self.card.card else {}

    @property
    def words(self) -> TeachersWords:
        card = self.card
        lesson = BOARDS[card.page].words(card.source, card.card) if card.lesson_card else Words("", {})
        if deck := self._deck:
            lesson = deck.words(Attempt())
        fields = lesson.fields if card.question is None else {"words": lesson.fields.get("words", "")}
        own = {**(self.own.words if self.own else {}), **({} if card.words is None else {"words": card.words})}
        return TeachersWords(lesson.title if card.title is None else card.title, fields, own)

    def steps(self, show: Show) -> tuple[int, int]:
        """The first and last that are played."""
        first = min(self.card.first, show.steps)
        last = show.steps if self.card.last is None else max(first + self.opens_on_mistake, self.card.last)
        if self.own and self.own.steps is not None:
            last = first + self.own.steps
        return first, min(last, first + limits.CARD_STEPS, int(show.window[-1]))

    def row(self, show: Show) -> int:
        return min(self.card.first, show.steps) - int(show.window[0])

    def show(self, state: Activity, attempt: Attempt) -> Show:
        card, own = self.card, self.own
        show = self._opening if state is self.start and attempt == Attempt() else self._run(state, attempt)
        is_open, problem = bool(self.question) and not attempt.done, self._own_or_refusal
        if own and show.panels:
            show = replace(show, panels=[own.picture(show.main_panel, attempt.done), *show.panels[1:]])
            show = with_answer(show, own.question, attempt)
        if own and card.question != "choice" and (is_open or own.steps == 0):
            show = replace(show, **BESIDE, verdict=None, panels=show.panels[:1])
        first, last = self.steps(show)
        notice = str(problem) if isinstance(problem, Refusal) else show.notice
        return replace(with_spots(show, scored=not is_open), still=first == last, opens_at=first, notice=notice)

    def _run(self, state: Activity, attempt: Attempt) -> Show:
        card = self.card
        if card.picture != "board":
            return Show([], still=True)
        if lesson := card.lesson_card:
            show = _finished(lesson.show(state, attempt if card.question is None else Attempt(outcome=SHOWN)))
            kept: Sequence[str] = PIECES if card.beside is None else card.beside
        else:
            show = self._board(state, attempt.done)
            has_room = not show.grid or len(show.grid.rows) <= 2
            usual = ("readouts", "grid", "story") if has_room else ("readouts", "grid")
            kept = usual if card.beside is None else card.beside
            show = with_answer(show, self._deck.question, attempt) if self._deck else show
        if isinstance(state, OnPoints):
            show = with_points_drawn(show, state)
        left_out = {name: BESIDE[name] for name in PIECES if name not in kept}
        return replace(show, **left_out, panels=[*map(self._as_chosen, show.panels)], source=(), downloads={})

    def _board(self, state: Activity, solved: bool) -> Show:
        first, last = self.card.first, self.card.last
        end = min(first + limits.CARD_STEPS, limits.UPDATES if last is None else max(first + 1, last))
        focus = Focus(first, stretch=(max(first - 1, 0), end), solved=solved)
        show = _finished(self.card.source.show(state, focus))
        is_cut_short = min(show.steps, show.steps if last is None else last) > first + limits.CARD_STEPS
        notice = _("A card plays at most {most:,} steps.").format(most=limits.CARD_STEPS)
        return replace(
            show,
            controls=[control for control in show.controls if control.kind == "chip"],
            pseudocode=None,
            table=Show.table,
            result=None,
            hint="",
            notice=notice if is_cut_short else "",
            asking=False,
            guide=None,
            picking=False,
            verdict=show.verdict and replace(show.verdict, offer=""),
        )

    def _as_chosen(self, panel: Panel) -> Panel:
        chosen, eye = self.card.layers or {}, self.card.eye
        layers = [replace(layer, shown=chosen.get(layer.name, layer.shown)) for layer in panel.layers]
        if panel.kind == "scene" and len(eye) == 3:
            scene = panel.layout["scene"]
            camera = scene.get("camera", {}) | {"eye": dict(zip("xyz", eye, strict=True))}
            panel = replace(panel, layout=panel.layout | {"scene": scene | {"camera": camera}})
        return replace(panel, layers=layers)


def _finished(show: Show) -> Show:
    """A card needs all of a long job. After each slice the browser must ask again, so that others get a turn."""
    if show.unfinished:
        raise jobs.Pending(share=next((each.value for each in show.controls if each.kind == "progress"), None))
    return show
