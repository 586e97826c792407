from typing import get_args

from lab.messages.answers import Answers
from lab.messages.requests import Request
from scripts import typescript


def test_the_typescript_is_up_to_date():
    assert typescript.TARGET.read_text(encoding="utf-8") == typescript.typescript(), "run python -m scripts.typescript"


def test_each_kind_of_request_has_an_answer():
    assert [get_args(each.__annotations__["kind"])[0] for each in get_args(Request)] == list(Answers.__annotations__)
