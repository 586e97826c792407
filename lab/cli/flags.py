"""What both commands take: a file of points, how to read it, and the settings of the training."""

import argparse
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from lab import limits
from lab.activities.stored import from_saved
from lab.engine.addresses import adapt_to_page
from lab.files.questions import Choices, Question, questions, without_totals
from lab.files.reading import Selection, Table, column, read_labelled, select, select_like, suggest
from lab.files.scenes import from_file, is_scene
from lab.files.sources import as_points, as_test, reading_summary, summary_of_test
from lab.learners import LEARNERS
from lab.limits import Refusal
from lab.playground.state import Playground
from lab.views.style import feature_names
from simulator import OnLine, Order
from simulator.conventions import COURSES

COURSE_NAMES = {name.lower().replace(" ", "-"): name for name in COURSES}


def parse(flags: argparse.ArgumentParser, arguments: list[str]) -> argparse.Namespace:
    # argparse would take the -1,0,0 of "--start -1,0,0" for a flag.
    command_line = re.sub(r"(?<=\0--start)\0", "=", "".join(f"\0{each}" for each in arguments))
    return flags.parse_args(command_line.split("\0")[1:])


def parser(command: str, description: str) -> argparse.ArgumentParser:
    flags = argparse.ArgumentParser(f"perceptron-lab {command}", description=description)
    flags.add_argument("file", type=Path, help="CSV, TSV, white-space, .xlsx, LIBSVM, ARFF or a scene")
    flags.add_argument("--json", action="store_true", help="print the result as one JSON object")
    flags.add_argument("--algorithm", choices=[*LEARNERS, "multiclass"])
    flags.add_argument("--order", choices=[str(name) for name in Order])
    flags.add_argument("--on-line", choices=[str(name) for name in OnLine], help="what a score of 0 counts as")
    flags.add_argument("--rate", type=float)
    flags.add_argument("--budget", type=int, help="the most updates")
    flags.add_argument("--passes", type=int, help="the most passes over the rows")
    flags.add_argument("--no-bias", dest="through_origin", action="store_true", default=None, help="keep b at 0")
    flags.add_argument("--x0", type=float, help="the constant feature, so that b = x0·w0")
    flags.add_argument("--start", metavar="W1,…,B", help="the starting line")
    flags.add_argument(
        "--as-in",
        choices=list(COURSE_NAMES),
        help="a course's convention, which other flags override; scikit-learn's is with shuffle=False, tol=None",
    )
    flags.add_argument(
        "--exact", action=argparse.BooleanOptionalAction, help="--no-exact uses plain floats, so rounding decides a tie"
    )
    flags.add_argument("--C", type=float, help="MIRA's cap, or max-margin's price of slack")
    flags.add_argument("--seed", type=int)
    flags.add_argument("--degree", type=int, help="of the polynomial features, or of the kernel")
    flags.add_argument("--kernel", choices=["poly", "rbf"])
    flags.add_argument("--gamma", type=float)
    flags.add_argument("--method", choices=["newton", "gradient"], help="how logistic regression is fitted")
    flags.add_argument("--least-squares-start", action="store_true", default=None, help="in place of --start")
    flags.add_argument("--by-example", action="store_true", default=None, help="a row for every visit to a point")
    flags.add_argument(
        "--standardize", action="store_true", default=None, help="w and b are still reported in the file's units"
    )
    flags.add_argument("--sheet")
    flags.add_argument("--header", action=argparse.BooleanOptionalAction, help="whether the first row holds names")
    flags.add_argument(
        "--totals", action=argparse.BooleanOptionalAction, help="whether a last row that adds up the others is left out"
    )
    flags.add_argument("--encoding", type=text_encoding, help="such as gbk, big5 or cp1252, if the names look wrong")
    flags.add_argument("--label", metavar="COLUMN", help="a name, or a number from 1")
    flags.add_argument("--features", metavar="A,B", help="names, numbers from 1, or ranges such as 2-31")
    flags.add_argument("--positive", metavar="CLASS", help="alone, this class against the rest")
    flags.add_argument("--negative", metavar="CLASS")
    flags.add_argument("--test", type=Path, metavar="FILE", help="a second file, to report the answer's mistakes on")
    flags.add_argument("--test-sheet", metavar="NAME", help="a sheet of that file, or else of the first")
    flags.add_argument("--holdout", type=float, metavar="SHARE", help="or a seeded share of the rows to test on")
    flags.add_argument("--split-seed", type=int)
    flags.add_argument("--folds", type=int, metavar="K", help="also validate on each of K runs of rows in turn")
    return flags


def text_encoding(name: str) -> str:
    try:
        "".encode(name)
    except LookupError:
        raise argparse.ArgumentTypeError(f"there is no encoding called {name}") from None
    return name


def given_settings(options: argparse.Namespace) -> dict[str, object]:
    return {name: value for name, value in vars(options).items() if name in Playground.checks() and value is not None}


def scene_of(options: argparse.Namespace) -> tuple[Playground, list[str], list[str]]:
    """The points with their settings, the features' names, and notes on how the file was read."""
    given = given_settings(options)

    def with_flags(scene: Playground) -> Playground:
        return (scene.as_in(COURSE_NAMES[options.as_in]) if options.as_in else scene).with_settings(**given)

    settings = with_flags(Playground())
    data = read_file(options.file)
    if is_scene(data):
        refuse_test_flags(options)
        _place, saved = adapt_to_page(from_file(data), {"page": ""})
        scene = with_flags(from_saved(Playground(), saved))
        return scene, feature_names(scene.points), []
    table, selection, other = read_tables(options, data)
    sample = select(table, selection)
    classes = f"The labels are in column “{table.names[selection.label]}”. Red (+1) is “{selection.positive}”"
    notes = [*reading_summary(sample, table), f"{classes}, and green (-1) is “{selection.negative or 'the rest'}”."]
    notes += table_notes(table, other)
    points, test = as_points(sample, selection, table, options.file.name), None
    if other:
        unseen = select_like(other, table, selection)
        notes.append(summary_of_test(unseen, other))
        test = as_test(unseen)
    return (replace(settings, points=points, test=test), list(sample.features), notes)


def read_tables(options: argparse.Namespace, data: bytes) -> tuple[Table, Selection, Table | None]:
    """The file's table, what is taken from it, and the test file's. A question that is still open is refused."""
    table = without_totals(read_labelled(data, options.sheet, options.header, options.encoding), options.totals)
    label = None if options.label is None else column(table, options.label)
    features = None if options.features is None else tuple(_columns(table, options.features))
    selection = suggest(table, label, features, options.positive, options.negative)
    other = None
    if options.test or options.test_sheet:
        unseen, sheet = read_file(options.test) if options.test else data, options.test_sheet
        if unseen == data:  # As in the app, a workbook is tested on another of its sheets.
            sheet = sheet or next((name for name in table.sheets if name != table.sheet), None)
        other = without_totals(read_labelled(unseen, sheet, encoding=options.encoding, like=table), options.totals)
        if sheet and not other.sheets:
            raise Refusal("Only a workbook has sheets. Leave out --test-sheet.")
    if open_questions := list(
        questions(table, selection, Choices(options.header, options.totals, label, features), other)
    ):
        raise Refusal("\n".join(map(_with_flags, open_questions)))
    return table, selection, other


def refuse_test_flags(options: argparse.Namespace) -> None:
    if options.test or options.test_sheet:
        raise Refusal("A scene holds its own test data. Leave out --test and --test-sheet.")


def as_flags(names: Iterable[str]) -> str:
    return ", ".join("--no-bias" if name == "through_origin" else f"--{name.replace('_', '-')}" for name in names)


def table_notes(table: Table, test: Table | None) -> list[str]:
    notes = [f"Sheet: {table.sheet}."] if len(table.sheets) > 1 else []
    notes += [f"Test sheet: {test.sheet}."] if test and len(test.sheets) > 1 else []
    if table.encoding and not table.encoding.lower().startswith("utf"):
        notes.append(f"The text was read as {table.encoding}. If names look wrong, give another with --encoding.")
    return notes


def _columns(table: Table, typed: str) -> Iterator[int]:
    for name in typed.split(","):
        if name not in table.names and (ends := re.fullmatch(r"([0-9]+)-([0-9]+)", name)):
            first, last = sorted(map(int, ends.groups()))
            yield from (index - 1 for index in range(first, min(last, len(table.names) + 1) + 1))
        else:
            yield column(table, name)


def _with_flags(question: Question) -> str:
    """A question, and under it the flag that gives each answer."""
    lines = [question.text]
    for words, value in question.answers.items():
        if isinstance(value, bool):
            flag = f"--{question.choice}" if value else f"--no-{question.choice}"
        else:
            flag = f"--{question.choice} {value + 1 if isinstance(value, int) else _ranges(value)}"
        lines.append(f"  {flag:<18} {words}")
    return "\n".join(lines)


def _ranges(columns: tuple[int, ...]) -> str:
    firsts, lasts = ([index + 1 for index in columns if index + step not in columns] for step in (-1, 1))
    return ",".join(
        str(first) if first == last else f"{first}-{last}" for first, last in zip(firsts, lasts, strict=True)
    )


def read_file(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(limits.FILE_BYTES + 1)
