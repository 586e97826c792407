"""`perceptron-lab mark SET FILES…`: the page's marking, apart from code, which only a browser's sandbox may run."""

import argparse
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from lab.cli.flags import read_file
from lab.limits import Refusal
from lab.marking.archives import LeftOut
from lab.marking.finding import search
from lab.marking.grade_book import grade_book, one_line
from lab.marking.marks import NOT_RUN, Marked, commonest_mistakes, mark_all
from lab.marking.papers import Pile, describe_set, sort_out
from lab.numerals import join_list
from lab.practice.sets import PracticeSet

DESCRIPTION = """Mark a class's hand-ins afresh against your own set. Students' code is never run here: the page Mark
runs it, in a sandbox. This is for homework, not for exams: anyone with the link can work out the answers, and nothing
proves who did the work."""
STATUSES = """The exit status is 0 if everything was marked, 1 if a file or some code was left out or a name comes
twice, and 2 if nothing could be marked."""
SIGNS = {"right": "1", "wrong": "0", "blank": "-", "unmarked": "?"}


def mark(arguments: list[str]) -> int:
    flags = argparse.ArgumentParser("perceptron-lab mark", description=DESCRIPTION, epilog=STATUSES)
    flags.add_argument("set", metavar="SET", help="the link that you gave your students, in quotes, or a set's number")
    flags.add_argument("files", metavar="FILES", type=Path, nargs="+", help="folders, zips or files")
    flags.add_argument("--csv", action="store_true", help="print the grade book as CSV")
    options = flags.parse_intermixed_args(arguments)
    teachers = PracticeSet.from_link(options.set)
    unread: list[LeftOut] = []
    pile = sort_out(teachers, [search(_contents([*_files_in(options.files)], unread))])
    pile.left_out.extend(unread)
    marked = mark_all(teachers, pile.papers, {})

    # The notes go to standard error beside CSV, so that nothing is left out in silence.
    notes = [describe_set(teachers), *_left(pile, marked)]
    print(*map(one_line, notes), sep="\n", file=sys.stderr if options.csv or not marked else sys.stdout)
    if not marked:
        raise Refusal("Nothing in these files could be marked.")
    if options.csv:
        # The rows end in CR LF already, and Windows would add another CR.
        print(grade_book(teachers, marked).replace("\r\n", "\n"), end="")
    else:
        print(*map(one_line, _report(teachers, marked)), sep="\n")
    return int(bool(pile.left_out) or any(each.not_run or each.paper.clashes for each in marked))


def _files_in(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        path.stat()  # A mistyped name is refused, before anything is marked.
        yield from sorted(each for each in path.rglob("*") if each.is_file()) if path.is_dir() else [path]


def _contents(paths: Sequence[Path], unread: list[LeftOut]) -> Iterator[tuple[str, bytes]]:
    for path in paths:
        name = path.as_posix().encode(errors="replace").decode()  # A name on a disk need not be Unicode.
        try:
            yield name, read_file(path)
        except OSError as error:
            unread.append(LeftOut(name, f"{error.strerror}."))


def _left(pile: Pile, marked: Sequence[Marked]) -> Iterator[str]:
    for path, reason in pile.left_out:
        yield f"Left out: {path}: {reason}"
    for each in marked:
        who = f"{each.paper.hand_in.name} ({each.paper.path})"
        if each.paper.notes:
            yield f"Note: {who}: {' '.join(each.paper.notes)}"
        if numbers := [str(number) for number, outcome in enumerate(each.outcomes, 1) if outcome == NOT_RUN]:
            questions = "question" if len(numbers) == 1 else "questions"
            yield f"Not marked: {who}: the code for {questions} {join_list(numbers, len(numbers), ', ')}."
    if any(each.not_run for each in marked):
        yield "This command never runs students' code. To mark it, give the same files to the page Mark."


def _report(teachers: PracticeSet, marked: Sequence[Marked]) -> Iterator[str]:
    rows = [("Name or ID", "Total", [str(place + 1) for place in range(teachers.count)])]
    for each in marked:
        total = f"{each.right}/{teachers.count - each.not_run}"
        rows.append((each.paper.hand_in.name, total, [SIGNS[sign] for sign in each.marks]))
    widest = max(_width(name) for name, _total, _signs in rows)
    yield ""
    for name, total, signs in rows:
        yield f"{name}{' ' * (widest - _width(name))}  {total:>5} {''.join(f'{sign:>3}' for sign in signs)}"
    yield "1 right, 0 wrong, - no answer, ? not marked"
    if mistakes := commonest_mistakes(marked):
        yield from ["", "The commonest mistakes, at the first try:"]
    for place, outcome, students, _example in mistakes:
        words = teachers.outcome_words(place, outcome)
        yield f"{students:>5}  question {place + 1}, {teachers.title_at(place)}: {words}"


def _width(text: str) -> int:
    """A Chinese character takes two columns of a terminal."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
