"""A teacher's marking of one set. It only names files, which the browser keeps; the address names the set."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

import msgspec

from lab.activities.activity import Activity
from lab.locale import language
from lab.marking.bundles import unbundle
from lab.marking.finding import Findings, search
from lab.marking.marks import Run, Runs
from lab.marking.papers import Pile, sort_out
from lab.messages.checking import malformed
from lab.messages.gestures import Gesture
from lab.practice.sets import PracticeSet
from lab.resources import uploads
from lab.resources.cache import remembered
from lab.state.parameters import AnyText, ListOf, Upload


@dataclass(frozen=True)
class Marking(Activity):
    PRIVATE = ("files", "runs")

    files: Annotated[tuple[Upload, ...], ListOf(Upload)] = ()  # bundles of hand-ins
    runs: Annotated[tuple[str, ...], ListOf(AnyText())] = ()  # the hashes of files of `Runs`, the latest last

    def respond(self, gesture: Gesture) -> Self:
        match gesture.name, *gesture.words:
            case "add", file, name if file not in dict(self.files):
                return self.with_settings(files=[*self.files, (file, name)])
            case "remove", file:
                files = tuple(each for each in self.files if each.hash != file)
                return replace(self, files=files, runs=self.runs if files else ())
            case "ran", file:
                return self.with_settings(runs=[*(each for each in self.runs if each != file), file])
        return self

    def pile(self, teachers: PracticeSet) -> Pile:
        hashes = tuple(file.hash for file in self.files)
        key = "pile", teachers.fingerprint, teachers.reveals, hashes, language.get()
        return remembered(key, lambda: sort_out(teachers, [*map(_findings, hashes)]))

    def all_runs(self) -> Runs:
        return {key: run for file in self.runs for key, run in _runs(file).items()}


def _findings(file: str) -> Findings:
    return remembered(("hand-ins", file, language.get()), lambda: search(unbundle(uploads.read(file))))


def _runs(file: str) -> Runs:
    try:
        return remembered(("runs", file), lambda: msgspec.json.decode(uploads.read(file), type=dict[str, Run]))
    except msgspec.DecodeError as error:
        raise malformed(error) from None
