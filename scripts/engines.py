"""The server's engine and the browser's, side by side. The browser's runs in Deno, from the files that browsers get."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from deno import find_deno_bin

from lab import engine
from lab.board import assets, building
from scripts.tab import Json


def on_the_server(request: Json, _asker: str = "") -> bytes:
    """With no queue, so that the work is done in this thread and the answer is final."""
    return engine.answer_by(lambda _request, work: work(), json.loads(json.dumps(request)))


class Worker:
    def __init__(self, requests: IO[bytes], answers: IO[bytes]) -> None:
        self.requests, self.answers = requests, answers
        self.stretches: list[float] = []  # of CPU time in seconds, between one chance to cancel and the next
        self.heap = 0  # in bytes. It never shrinks.

    def answer(self, request: Json, _asker: str = "") -> bytes:
        self.send(request)
        return self.receive()

    def send(self, request: Json) -> None:
        self.requests.write(json.dumps(request).encode() + b"\n")
        self.requests.flush()

    def receive(self) -> bytes:
        if not (line := self.answers.readline()):
            raise RuntimeError("the browser's engine has ended")
        measured = json.loads(line)
        self.stretches += measured["stretches"]
        self.heap = measured["heap"]
        return self.answers.read(measured["size"])


@contextmanager
def working() -> Iterator[Worker]:
    with TemporaryDirectory() as folder:
        building.write_files(files := assets.runtime(), Path(folder))
        command = deno_command("answer.ts", folder, *files)
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            assert process.stdin
            assert process.stdout
            try:
                yield Worker(process.stdin, process.stdout)
            finally:
                process.kill()


def deno_command(script: str, *arguments: str | Path) -> list[str | Path]:
    return [find_deno_bin(), "run", "--quiet", "--allow-all", assets.WEB / "tests" / "engines" / script, *arguments]
