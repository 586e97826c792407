"""The classes in a column, and which of them is red unless the person says."""

import math
from collections import Counter
from collections.abc import Collection, Mapping

import numpy as np

from lab import numerals
from lab.files.reading.cells import MISSING, class_key, excerpt, fold, is_number, numeral
from lab.files.reading.table import Table
from lab.limits import Refusal
from lab.locale import _

YES = {"yes", "y", "true", "t", "positive", "pos", "+", "red", "是", "真", "对", "正", "正类", "正例", "正样本"}
YES |= {"阳性", "红", "红色"}
NO = {"no", "n", "false", "f", "negative", "neg", "-", "green", "否", "假", "错", "负", "负类", "负例", "反例"}
NO |= {"负样本", "阴性", "绿", "绿色"}
SPAM_NAMES = ("spam", "垃圾", "垃圾短信", "垃圾邮件", "1", "yes", "true", "是")
MOST_CLASSES = 100
MOST_LISTED = 12  # names in a message


def row_classes(table: Table, label: int) -> list[str | None]:
    """Each row's class, spelled as it first appears, or None where it is missing."""
    column = table.columns[label]
    if column.numeric and column.first_word is None:
        values, which = np.unique(column.numbers, return_inverse=True)
        numerals = [None if math.isnan(value) else numeral(value) for value in values.tolist()]
        return [numerals[index] for index in which.tolist()]
    words = table.words(label)
    spelling: dict[str, str] = {}
    names: dict[str, str | None] = {}
    for word in dict.fromkeys(words):
        key = class_key(word)
        names[word] = None if key in MISSING else spelling.setdefault(key, key if is_number(word) else word)
    return [names[word] for word in words]


def classes(table: Table, label: int) -> dict[str, int]:
    """Each class and its number of rows, in the file's order."""
    return dict(Counter(name for name in row_classes(table, label) if name is not None))


def default_positive(names: Collection[str]) -> str:
    """The largest number, or the word that means yes, or else the first."""
    if all(map(is_number, names)):
        return max(names, key=float)
    return next((name for name in names if fold(name) in YES), next(iter(names)))


def spam_last(counts: Mapping[str, int]) -> list[str]:
    """The labels of messages, ending with the one to look out for: spam, or else the rarest."""
    return sorted(counts, key=lambda name: (fold(name) in SPAM_NAMES, -counts[name], name))


def find_class(name: str, names: Collection[str]) -> str:
    key = class_key(name)
    for known in names:
        if class_key(known) == key:
            return known
    message = _("There is no class “{name}”. The classes are: {names}.")
    raise Refusal(message.format(name=excerpt(name), names=join_names(names)))


def join_names(names: Collection[str]) -> str:
    return numerals.join_list([excerpt(name) for name in list(names)[: MOST_LISTED + 1]], MOST_LISTED)
