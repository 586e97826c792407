"""Visitors that speak Streamlit's own protocol over a WebSocket, as the board does from a browser."""

import json
import time
from typing import Any

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from scripts.driving import Server
from simulator import datasets


class Visitor:
    def __init__(self, socket: ClientConnection, number: int, hard: bool) -> None:
        self.socket, self.revision, self.stream = socket, 0, np.random.RandomState(number)
        self.widget = self.fragment = ""
        self.answer: dict[str, Any] = {}
        # On points that no line separates, PLA spends its whole budget.
        data = (datasets.overlapping_clouds if hard else datasets.wide_gap)(size=50, seed=number)
        self.rows = np.column_stack([data.X, data.y])

    @classmethod
    async def arrive(cls, server: Server, number: int, hard: bool) -> "Visitor":
        socket = await connect(
            f"ws://127.0.0.1:{server.port}/_stcore/stream", max_size=None, proxy=None, compression=None
        )
        visitor = cls(socket, number, hard)
        await visitor.ask(None)
        return visitor

    async def ask(self, request: dict[str, Any] | None) -> None:
        """Rerun the page or, with a request, the board, and wait for the run to end."""
        message = BackMsg()
        message.rerun_script.SetInParent()
        if request is not None:
            self.revision += 1
            context = {"revision": self.revision, "edition": self.answer.get("edition"), "at": None}
            message.rerun_script.fragment_id = self.fragment
            message.rerun_script.widget_states.widgets.add(
                id=self.widget, json_value=json.dumps({"request": context | request})
            )
        await self.socket.send(message.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(await self.socket.recv(decode=False))
            element = reply.delta.new_element
            if element.HasField("exception"):
                raise RuntimeError(element.exception.message)
            if element.HasField("bidi_component"):
                self.widget, self.fragment = element.bidi_component.id, reply.delta.fragment_id
                self.answer = json.loads(
                    element.bidi_component.bytes.partition(b"\n")[0] or element.bidi_component.json
                )
            if reply.HasField("script_finished") and reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                return

    async def edit(self) -> float:
        """Move a point, and return the milliseconds to the answer. It must hold this visitor's points and no others."""
        row = self.stream.randint(len(self.rows))
        self.rows[row, :2] = (self.rows[row, :2] + self.stream.choice([-0.01, 0.01], 2)).round(2)
        start = time.perf_counter()
        await self.ask({"points": {"rows": self.rows.tolist(), "about": {"view": [-5, 5, -5, 5]}}})
        taken = 1000 * (time.perf_counter() - start)
        if (self.answer["revision"], self.answer["points"]["rows"]) != (self.revision, self.rows.tolist()):
            raise RuntimeError("an edit was lost, or the answer was another visitor's")
        if self.answer.get("partial"):
            await self.ask({})  # The board fetches the rest of a long run.
        return taken
