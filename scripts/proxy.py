"""A bad network on loopback: it passes bytes on late, holds them back, or cuts the line."""

import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

Queue = SimpleQueue[tuple[float, bytes] | None]  # when to pass on which bytes, until the line closes


class Proxy:
    def __init__(self, port: int, delay: float = 0) -> None:
        """`delay` is in seconds, each way."""
        self.target, self.delay = ("127.0.0.1", port), delay
        self.flowing, self.accepting, self.carried_bytes = threading.Event(), True, 0
        self.sockets: list[socket.socket] = []
        self.flowing.set()
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}/"
        _start(self._accept)

    def stall(self, seconds: float) -> None:
        self.flowing.clear()
        threading.Timer(seconds, self.flowing.set).start()

    def cut(self) -> None:
        """Drop every connection, with whatever is on its way."""
        while self.sockets:
            _shut(self.sockets.pop())

    def go_offline(self) -> None:
        self.accepting = False
        self.cut()

    def mend(self) -> None:
        self.accepting, self.delay = True, 0.0
        self.flowing.set()

    def close(self) -> None:
        self.go_offline()
        _shut(self.listener)

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                near, _address = self.listener.accept()
                far = socket.socket()
                if not self.accepting or far.connect_ex(self.target):
                    _shut(near, far)
                    continue
                self.sockets += [near, far]
                for source, sink in ((near, far), (far, near)):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                    queue: Queue = SimpleQueue()
                    _start(self._read, source, queue)
                    _start(self._write, queue, sink, source)

    def _read(self, source: socket.socket, queue: Queue) -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                self.carried_bytes += len(data)
                queue.put((time.monotonic() + self.delay, data))
        queue.put(None)

    def _write(self, queue: Queue, sink: socket.socket, source: socket.socket) -> None:
        with suppress(OSError):
            for due, data in iter(queue.get, None):
                time.sleep(max(0, due - time.monotonic()))
                self.flowing.wait()
                sink.sendall(data)
        _shut(sink, source)


def _start(target: Callable[..., None], *arguments: object) -> None:
    threading.Thread(target=target, args=arguments, daemon=True).start()


def _shut(*sockets: socket.socket) -> None:
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()
