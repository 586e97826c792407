"""A tab that calls the engine in this process, with what tests like to ask of it."""

import json

from lab import engine
from lab.engine.situation import Situation
from lab.locale import language
from lab.views.show import Focus
from scripts.tab import PlainTab


class Tab(PlainTab):
    def __init__(self, page="", language="en", **address):
        super().__init__(lambda request, asker: engine.answer(json.loads(json.dumps(request)), asker), language)
        self.go(page, **address)

    def go(self, page=None, **address):
        """Without a `card`, a lesson's part opens on its last, which is free play."""
        return super().go(page, **{"card": "1" if page == "practice" else "99"} | address)

    def add(self, *rows):
        return self.do(*({"kind": "edit", "index": 0, "old": None, "new": row} for row in rows))

    def place(self, X, y):
        """Take these points, and keep the settings."""
        columns = [list(map(float, column)) for column in zip(*X, strict=True)] or [[], []]
        self.states[self.activity] = self.state | {"points": {"columns": columns, "y": list(map(int, y)), "view": None}}
        return self.do()

    def gesture(self, name, spot=(), words=(), step=0):
        return self.do({"kind": "gesture", "name": name, "spot": list(spot), "words": list(words), "step": step})

    def link(self, step=None, layers=None):
        """The link's code."""
        answer = self.ask("link", **self.subject, url="", step=step, layers=layers or {}, hideFuture=False)
        return answer["link"].removeprefix("?s=") if "link" in answer else answer["notice"]

    @property
    def situation(self):
        return Situation.of(self.subject)

    def show(self, focus=None):
        """The show itself, before it is encoded."""
        situation, before = self.situation, language.set(self.language)
        try:
            return situation.show(focus or Focus())
        finally:
            language.reset(before)

    def chips(self):
        return [control.label for control in self.show().controls if control.kind == "chip"]

    def readings(self):
        """All the words and numbers beside the picture at the last step."""
        show = self.show()
        last = len(show.window) - 1
        return {
            "steps": show.steps,
            "ending": str(show.ending),
            "readouts": [readout.text.at(last) for readout in show.readouts],
            "story": [text.at(last) for text in show.story],
            "verdict": show.verdict and show.verdict.text,
            "prompt": show.prompt,
            "grid": show.grid
            and [[cell if isinstance(cell, str) else cell.at(last) for cell in row] for row in show.grid.rows],
        }
