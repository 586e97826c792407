"""Labelled messages, one a line: the label, a tab or a comma, and then the text, whatever quotes it holds."""

import re
from collections import Counter
from dataclasses import dataclass

from lab.files.reading.cells import folded
from lab.files.reading.delimited import text_lines
from lab.files.reading.formats import ZIP, read_table, text_of
from lab.files.reading.sizes import check_bytes, check_shape
from lab.limits import Refusal
from lab.locale import _

LABEL_FIRST = re.compile(r'\s*"?([^\t,;，；"]{1,40}?)"? *[\t,;，；] *(.*)')
LABEL_LAST = re.compile(r'(.*)[\t,;，；]\s*"?([^\t,;，；"]{1,40}?)"?\s*')
MOST_HEADINGS = 3


@dataclass(frozen=True, eq=False)
class Messages:
    labels: list[str]
    texts: list[str]
    skipped: list[int]  # the lines of a title or a header


def read_messages(data: bytes) -> Messages:
    check_bytes(len(data))
    if data.startswith(ZIP):
        table = read_table(data)
        lines = ["\t".join(row) for row in zip(*map(table.words, range(len(table.names))), strict=True)]
    else:
        lines = text_lines(text_of(data))
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip(" \t,;")]
    check_shape(rows=len(numbered) - MOST_HEADINGS)
    sample = [line for _number, line in numbered[-50:]]
    last = _kinds(sample, LABEL_LAST, 2) < _kinds(sample, LABEL_FIRST, 1)
    pattern, label_at, text_at = (LABEL_LAST, 2, 1) if last else (LABEL_FIRST, 1, 2)
    found = [pattern.fullmatch(line) for _number, line in numbered]
    labels = [match and match[label_at] for match in found]
    tidy = {label: label and folded(label) for label in set(labels)}
    counts = Counter(tidy[label] for label in labels if label)
    # The commonest two are the classes. On a tie the later wins, so that a header's word does not.
    classes = sorted(counts, key=counts.__getitem__)[-2:]
    start = next((place for place, label in enumerate(labels[: MOST_HEADINGS + 1]) if tidy[label] in classes), 0)
    for (number, line), label in zip(numbered[start:], labels[start:], strict=True):
        if tidy[label] not in classes:
            message = _(
                "Line {line}, “{text}”, should be a label, a comma or a tab, and a message. The labels are: {labels}."
            )
            raise Refusal(message.format(line=number, text=line[:40], labels=", ".join(map(str, classes))))
    texts = _unquoted([match[text_at] for match in found[start:] if match])
    return Messages(
        [str(tidy[label]) for label in labels[start:]], texts, [number for number, _line in numbered[:start]]
    )


def _kinds(lines: list[str], pattern: re.Pattern[str], group: int) -> int:
    """How many different labels the lines would have. A line without one counts as another."""
    return len(
        {folded(match[group]) if (match := pattern.fullmatch(line)) else place for place, line in enumerate(lines)}
    )


def _unquoted(texts: list[str]) -> list[str]:
    """A spreadsheet wraps every text that has a quote in it, and doubles those inside. Other quotes stay."""
    wrapped = {text: re.fullmatch(r'"((?:[^"]++|"")*+)"[\s,;]*', text) for text in texts if '"' in text}
    if not all(wrapped.values()):
        return texts
    return [match[1].replace('""', '"') if (match := wrapped.get(text)) else text for text in texts]
