import ast
import re
from collections import Counter
from pathlib import Path

import polib
import pytest

from lab.locale import LANGUAGES

ROOT = Path(__file__).parents[2]


def messages():
    for path in [*ROOT.glob("lab/**/*.py"), *ROOT.glob("pages/**/*.py"), *ROOT.glob("simulator/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            marked = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_", "ngettext", "Sentence")
            if marked and isinstance(node.args[0], ast.Constant):
                yield node.args[0].value


@pytest.mark.parametrize("code", LANGUAGES.keys() - {"en"})
def test_every_message_is_translated_with_the_same_placeholders_and_none_is_left_over(code):
    entries = [entry for path in ROOT.glob(f"lab/locale/{code}/*.po") for entry in polib.pofile(str(path))]
    assert {entry.msgid for entry in entries if entry.translated()} == set(messages())
    assert [text for text, count in Counter(entry.msgid for entry in entries).items() if count > 1] == []
    for entry in entries:
        source, translation = (
            set(re.findall("{.*?}", text)) for text in (entry.msgid, entry.msgstr or entry.msgstr_plural[0])
        )
        assert source == translation, entry.msgid
