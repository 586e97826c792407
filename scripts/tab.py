"""A browser tab with no browser: it keeps each activity's state, and speaks to the engine as the browser does."""

import base64
import json
import secrets
import time
from collections.abc import Callable
from typing import Any, Self

PIECE_BYTES = 512 * 1024
Json = dict[str, Any]
VIEWED: Json = {"step": None, "layers": {}, "hideFuture": False}  # at the end of the run, with nothing hidden


def decoded(answer: bytes) -> Json:
    head, _newline, tail = answer.partition(b"\n")
    return {**json.loads(head), "bytes": tail}


class PlainTab:
    def __init__(self, send: Callable[[Json, str], bytes], language: str = "en") -> None:
        """`send` takes a request and the asker's name to the engine."""
        self.send, self.name, self.language = send, secrets.token_hex(4), language
        self.states: dict[str, Json] = {}
        self.scores: dict[str, dict[str, int]] = {}
        self.files: dict[str, bytes] = {}
        self.address: Json = {}
        self.answer: Json = {}
        self.activity = self.notice = ""

    def ask(self, kind: str, **more: Any) -> Json:
        """The final answer: it waits for a heavy job, and sends a file again if the server lacks it."""
        request = {"kind": kind, "language": self.language, **more}
        while True:
            answer = decoded(self.send(request, self.name))
            if answer.get("failed"):
                raise RuntimeError(f"the engine failed on a request of kind {kind}")
            if "missing" in answer:
                self.upload(self.files[answer["missing"]])
            elif answer.get("heavy"):
                request["patient"] = True
            elif "pending" not in answer:
                return answer
            elif kind == "upload":
                time.sleep(1)

    def upload(self, contents: bytes, name: str = "data.csv") -> list[str]:
        start, upload = 0, secrets.token_hex(4)
        while True:
            piece = base64.b64encode(contents[start : start + PIECE_BYTES]).decode()
            answer = self.ask("upload", upload=upload, size=len(contents), start=start, piece=piece)
            if "file" in answer:
                self.files[answer["file"]] = contents
                return [answer["file"], name]
            start = answer["next"]

    def go(self, page: str | None = None, **address: str) -> Self:
        first = self.ask("view", address=address if page is None else {"page": page, **address}, brief=True)
        self.address, self.activity, self.opened = first["address"], first["activity"], first["opened"]
        self.language = first["language"]
        self.do(*([self.opened["action"]] if self.opened else []))
        self.notice = first["notice"] or self.notice
        return self

    @property
    def state(self) -> Json | None:
        return self.states.get(self.activity)

    @property
    def subject(self) -> Json:
        return {"address": self.address, "state": self.state, "actions": [], "progress": self.progress}

    @property
    def progress(self) -> dict[str, int]:
        return self.scores.setdefault(self.activity.partition("#")[0], {})

    def do(self, *actions: Json, brief: bool = True) -> Self:
        request = self.subject | {"actions": actions, "known": self.answer.get("pageKey")}
        self.answer = self.ask("view", **request, brief=brief)
        self.states[self.activity], self.notice = self.answer["state"], self.answer["notice"]
        self.progress.update(self.answer.get("progress", {}) | self.progress)
        return self

    def set(self, **values: object) -> Self:
        return self.do({"kind": "set", "values": values})

    def data(self, name: str, **options: object) -> Self:
        return self.do({"kind": "dataset", "values": {"name": name, **options}})

    def open(self, contents: bytes, name: str = "data.csv", **choices: object) -> Self:
        reviewed = self.ask("review", draft={}, changes={"file": self.upload(contents, name), **choices})
        if "scene" in reviewed:
            return self.go(scene=reviewed["scene"])
        return self.do({"kind": "open", "draft": reviewed["draft"]})

    def export(self, what: str) -> list[bytes]:
        request: Json = {**self.subject, **VIEWED, "what": what}
        first = self.ask("export", **request, piece=0)
        return [first["bytes"], *(self.ask("export", **request, piece=k)["bytes"] for k in range(1, first["pieces"]))]
