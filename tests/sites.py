"""A static site in a subfolder of a plain file server, on loopback."""

from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from lab.site.contents import site_files
from lab.site.folder import write_site

built = cache(site_files)


class Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        self.server.asked.append(self.path)
        if not any(part in self.path for part in self.server.unreachable):
            return super().send_head()
        return None  # The connection closes with no answer.

    def copyfile(self, source, outputfile):
        contents = source.read()
        self.server.sent += len(contents)
        outputfile.write(contents)

    def log_message(self, *_arguments):
        pass


class Site(ThreadingHTTPServer):
    """It drops any request whose path holds one of `unreachable`. `sent` counts bytes."""

    request_queue_size = 64

    def __init__(self, root: Path):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=root))
        self.folder, self.url = root / "course" / "lab", f"http://127.0.0.1:{self.server_port}/course/lab/"
        self.asked, self.unreachable, self.sent = [], [], 0

    def cut_off(self):
        self.unreachable = ["/"]

    def handle_error(self, request, client_address):
        """A tab that leaves in the midst of a download is no fault."""


@contextmanager
def serving_site(root):
    with Site(root) as site:
        write_site(built(), site.folder)
        Thread(target=site.serve_forever, daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()
