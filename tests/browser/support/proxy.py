"""A bad network on loopback: it passes bytes on late, holds them back, or cuts the line."""

import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue


class Proxy:
    def __init__(self, port):
        self.target, self.delay = ("127.0.0.1", port), 0.0
        self.flowing, self.accepting, self.sockets = threading.Event(), True, []
        self.flowing.set()
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}/"
        _start(self._accept)

    def stall(self, seconds):
        self.flowing.clear()
        threading.Timer(seconds, self.flowing.set).start()

    def cut(self):
        """Drop every connection, with whatever is on its way."""
        while self.sockets:
            _shut(self.sockets.pop())

    def go_offline(self):
        self.accepting = False
        self.cut()

    def mend(self):
        self.accepting, self.delay = True, 0.0
        self.flowing.set()

    def close(self):
        self.go_offline()
        _shut(self.listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _address = self.listener.accept()
                far = socket.socket()
                if not self.accepting or far.connect_ex(self.target):
                    _shut(near, far)
                    continue
                self.sockets += [near, far]
                for source, sink in ((near, far), (far, near)):
                    queue = SimpleQueue()
                    _start(self._read, source, queue)
                    _start(self._write, queue, sink, source)

    def _read(self, source, queue):
        with suppress(OSError):
            while data := source.recv(65536):
                queue.put((time.monotonic() + self.delay, data))
        queue.put(None)

    def _write(self, queue, sink, source):
        with suppress(OSError):
            for due, data in iter(queue.get, None):
                time.sleep(max(0, due - time.monotonic()))
                self.flowing.wait()
                sink.sendall(data)
        _shut(sink, source)


def _start(target, *arguments):
    threading.Thread(target=target, args=arguments, daemon=True).start()


def _shut(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()
