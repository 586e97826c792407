"""Labelled messages, one a line: the label, a tab or a comma, and then the text, whatever quotes it holds."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lab.files.reading.cells import LABEL_NAMES, MISSING, class_key, tidy
from lab.files.reading.formats import ZIP, read_table, text_of
from lab.files.reading.formats.delimited import text_lines
from lab.files.reading.selecting import new_classes
from lab.files.reading.sizes import check_bytes, check_shape
from lab.limits import Refusal
from lab.locale import _

LABEL_FIRST = re.compile(r'\s*?"?(?P<label>[^\t,;，；"]{0,40}?)"? *[\t,;，；] *(?P<text>.*)')
LABEL_LAST = re.compile(r'(?P<text>.*)[\t,;，；]\s*"?(?P<label>[^\t,;，；"]{1,40}?)"?\s*')
ID_FIRST = re.compile(r' *"?([A-Za-z_-]{0,12}\d[\w-]{0,40})"? *[\t,;，；] *')
ID_LAST = re.compile(r'[\t,;，；] *"?([A-Za-z_-]{0,12}\d[\w-]{0,40})"? *$')
SEPARATOR = re.compile(r"[\t,;]")
MOST_HEADINGS, MOST_PADDING = 3, 20


@dataclass(frozen=True, eq=False)
class Messages:
    labels: list[str]
    texts: list[str]
    titles: list[str] = field(default_factory=list)  # lines at the top that are neither messages nor a header
    missing: list[int] = field(default_factory=list)  # the lines whose label is missing
    other_classes: dict[str, int] = field(default_factory=dict)


class LabelledLines(NamedTuple):
    lines: list[int]  # each message's, in the file
    labels: list[str | None]  # None where it is missing
    texts: list[str]
    titles: dict[int, str]  # by line
    names: tuple[str, ...]  # what a header calls the label and the text
    label_is_last: bool


def read_messages(data: bytes, known: Sequence[str] = (), encoding: str | None = None) -> Messages:
    """`known` are the training file's labels, if this is the test file."""
    lines, labels, texts, titles, *_layout = labelled_lines(data, known, encoding)
    new = new_classes(labels, lines, known) if known else ()
    kept = [(label, text) for label, text in zip(labels, texts, strict=True) if label and label not in new]
    return Messages(
        [label for label, _text in kept],
        [text for _label, text in kept],
        list(titles.values()),
        [line for line, label in zip(lines, labels, strict=True) if label is None],
        {name: labels.count(name) for name in new},
    )


def labelled_lines(data: bytes, known: Sequence[str], encoding: str | None) -> LabelledLines:
    numbers, lines = _lines(data, encoding)
    lines = _without_ids(_without_padding(lines))
    pattern = min((LABEL_FIRST, LABEL_LAST), key=lambda pattern: _count_labels(lines[-50:], pattern))
    found = [pattern.fullmatch(line) for line in lines]
    keys = {label: class_key(label) for label in {match["label"] for match in found if match}}
    labels = [match and keys[match["label"]] for match in found]
    counts = Counter(label for label in labels if label and label not in MISSING | LABEL_NAMES)
    # The commonest two are the classes. On a tie the later wins, so that a header's word does not.
    classes = list(known) or sorted(counts, key=counts.__getitem__)[-2:]
    if not classes:
        raise Refusal(_("There are no messages. Each line should be a label, a comma or a tab, and a message."))
    start = next((at for at, label in enumerate(labels[: MOST_HEADINGS + 1]) if label in {*classes, *MISSING}), 0)
    for at, (match, label) in enumerate(zip(found, labels, strict=True)):
        is_labelled = match is not None and (label in classes or label in MISSING or bool(known))
        if not (is_labelled or (at < start and not _is_message(match))):
            message = _(
                "Line {line}, “{text}”, should be a label, a comma or a tab, and a message. The labels are: {labels}."
            )
            raise Refusal(message.format(line=numbers[at], text=lines[at][:40], labels=", ".join(classes)))
    top = list(zip(numbers[:start], lines, found, strict=False))
    headers = [(tidy(match["label"]), tidy(match["text"]).strip('",;')) for _number, _line, match in top if match]
    return LabelledLines(
        numbers[start:],
        [None if label in MISSING else label for label in labels[start:]],
        _unquote(_without_ids([match["text"] for match in found[start:] if match])),
        {number: line for number, line, match in top if not match or " " in match["label"]},
        next((names for names in headers if all(names) and " " not in names[0] and names[0] != names[1]), ()),
        pattern is LABEL_LAST,
    )


def _lines(data: bytes, encoding: str | None) -> tuple[list[int], list[str]]:
    """The lines that hold something, and their numbers."""
    check_bytes(len(data))
    if data.startswith(ZIP):
        table = read_table(data)
        rows = zip(*map(table.words, range(len(table.names))), strict=True)
        return list(table.lines), ["\t".join(row) for row in rows]
    numbered = {at: line for at, line in enumerate(text_lines(text_of(data, encoding)), 1) if line.strip(" \t,;")}
    check_shape(rows=len(numbered) - MOST_HEADINGS)
    return list(numbered), list(numbered.values())


def _without_padding(lines: list[str]) -> list[str]:
    """Without last cells that say the same on nearly every line, as a spreadsheet's empty columns do."""
    for _cell in range(MOST_PADDING):
        body = [SEPARATOR.split(line) for line in lines[-200:]]
        endings = Counter(cells[-1] for cells in body if len(cells) > 2)
        last = max(endings, key=endings.__getitem__, default="")
        if endings[last] <= max(2, 0.9 * len(body) - 1):
            break
        lines = [line[: -len(last) - 1] if SEPARATOR.split(line)[2:][-1:] == [last] else line for line in lines]
    return lines


def _without_ids(lines: list[str]) -> list[str]:
    """Without a first or last cell that is a different code on every line, but for the few that may be headings."""
    body = lines[min(MOST_HEADINGS, len(lines) // 4) :][-200:]
    for find in (ID_FIRST.match, ID_LAST.search):
        codes = {match[1] for match in map(find, body) if match}
        if len(codes) > max(2, 0.9 * len(body)):
            return [line[: cell.start()] + line[cell.end() :] if (cell := find(line)) else line for line in lines]
    return lines


def _is_message(match: re.Match[str] | None) -> bool:
    """Whether a line at the top is a message with a mistyped label: one word, and then several."""
    return bool(
        match and len(match["label"].split()) == 1 and len(re.findall(r" \w|[\u3400-\u9fff]{3}", match["text"])) > 1
    )


def _count_labels(lines: list[str], pattern: re.Pattern[str]) -> int:
    """How many different labels the lines would have. A line without one counts as another."""
    return len(
        {class_key(match["label"]) if (match := pattern.fullmatch(line)) else place for place, line in enumerate(lines)}
    )


def _unquote(texts: list[str]) -> list[str]:
    """A spreadsheet wraps every text that has a quote in it, and doubles those inside. Other quotes stay."""
    wrapped = {text: re.fullmatch(r'"((?:[^"]++|"")*+)"[\s,;]*', text) for text in texts if '"' in text}
    if not all(wrapped.values()):
        return texts
    return [match[1].replace('""', '"') if (match := wrapped.get(text)) else text for text in texts]
