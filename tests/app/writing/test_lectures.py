import pytest

from tests.app.test_lectures import captured, played
from tests.tab import Tab


@pytest.mark.parametrize("address", [{"page": "write", "part": "loop"}, {"page": "practice", "topics": "code-loop"}])
def test_a_coding_step_becomes_a_card_with_its_task_and_its_qr_code(address):
    (card,) = captured(Tab(**address))["cards"]
    shown = played(card)["card"]
    assert "train(X, y)" in shown["words"]
    assert shown["code"]["link"].startswith(address["page"])
    assert (shown["question"], played(card | {"picture": "board"})["card"]["question"]) == (None, None)
