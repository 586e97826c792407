"""What Streamlit's page does with a message before the engine sees it."""

import json

import pytest

from pages.frame.component import reply
from scripts.tab import decoded

VIEW = {"kind": "view", "address": {"page": "compare"}}


def exchange(message):
    envelope, _newline, answer = reply(message).partition(b"\n")
    return json.loads(envelope)["id"], decoded(answer)


def test_an_answer_carries_its_requests_number():
    number, answer = exchange({"id": 7, "asker": "a", "request": VIEW})
    assert (number, answer["address"]["page"]) == (7, "compare")


@pytest.mark.parametrize(
    ("message", "number"),
    [
        ("text", 0),
        ([], 0),
        ({"id": "7", "asker": "a", "request": VIEW}, 0),
        ({"id": 7}, 7),
        ({"id": 7, "asker": [], "request": VIEW}, 7),
        ({"id": 7, "asker": "a", "request": []}, 7),
        ({"id": 7, "asker": "a", "request": VIEW | {"language": 5}}, 7),
    ],
)
def test_a_malformed_message_is_refused(message, number):
    answered, answer = exchange(message)
    assert answered == number
    assert "damaged" in answer["problem"]
