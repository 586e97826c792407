"""Visitors that speak Streamlit's own protocol over a WebSocket, as the board does from a browser."""

import json
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from scripts.driving import Server
from scripts.tab import Json, PlainTab
from simulator import datasets

T = TypeVar("T")
R = TypeVar("R")
GIVE_UP_SECONDS = 600


def run_concurrently(job: Callable[[T], R], each: Iterable[T]) -> list[R]:
    items = list(each)
    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(job, items))


class Visitor(PlainTab):
    def __init__(self, server: Server, number: int) -> None:
        super().__init__(self.rerun)
        url = f"ws://127.0.0.1:{server.port}/_stcore/stream"
        self.socket = connect(url, max_size=None, proxy=None, compression=None, ping_interval=None).__enter__()
        self.number, self.stream, self.deadline = (
            number,
            np.random.RandomState(number),
            time.monotonic() + GIVE_UP_SECONDS,
        )
        self.widget = self.fragment = ""
        self.address, self.activity = {"page": ""}, "playground"
        self.rerun(None, "")

    def rerun(self, request: Json | None, asker: str) -> bytes:
        """Run the page or, with a request, the board, and wait for the run to end."""
        message, answer = BackMsg(), b""
        message.rerun_script.SetInParent()
        if request is not None:
            events = [{"event": "message", "value": {"id": 1, "asker": asker, "request": request}}]
            message.rerun_script.fragment_id = self.fragment
            widgets = message.rerun_script.widget_states.widgets
            widgets.add(id=_make_trigger_id(self.widget, "events"), json_trigger_value=json.dumps(events))
        self.socket.send(message.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(self.socket.recv(max(0, self.deadline - time.monotonic()), decode=False))
            element = reply.delta.new_element
            if element.HasField("exception"):
                raise RuntimeError(element.exception.message)
            if element.HasField("bidi_component"):
                self.widget, self.fragment = element.bidi_component.id, reply.delta.fragment_id
                answer = element.bidi_component.bytes.partition(b"\n")[2]
            if reply.HasField("script_finished") and reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                return answer

    def watch(self) -> None:
        """Fetch the rest of a long run, as the board does to play it."""
        show = self.answer.get("show")
        if show and show["window"] != [0, show["steps"]]:
            self.do(brief=False)


class Student(Visitor):
    """Someone who moves one of 50 points again and again."""

    def __init__(self, server: Server, number: int, hard: bool = False) -> None:
        super().__init__(server, number)
        # On points that no line separates, PLA spends its whole budget.
        data = (datasets.overlapping_clouds if hard else datasets.wide_gap)(size=50, seed=number)
        self.rows = np.column_stack([data.X, data.y])
        self.states[self.activity] = {"settings": {}, "points": {"columns": data.X.T.tolist(), "y": data.y.tolist()}}
        self.do()

    def edit(self) -> float:
        """The milliseconds to the answer. The app's must hold this visitor's points and no others."""
        index = self.stream.randint(len(self.rows))
        old = self.rows[index].tolist()
        self.rows[index, :2] = (self.rows[index, :2] + self.stream.choice([-0.01, 0.01], 2)).round(2)
        start = time.perf_counter()
        self.do({"kind": "edit", "index": index, "old": old, "new": self.rows[index].tolist()})
        taken = 1000 * (time.perf_counter() - start)
        if "show" in self.answer and self.answer["state"]["points"]["columns"] != self.rows[:, :2].T.tolist():
            raise RuntimeError("an edit was lost, or the answer was another visitor's")
        return taken
