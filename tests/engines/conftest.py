import pytest

from scripts.engines import on_the_server, working
from scripts.tab import decoded
from tests.engines.differences import differences, unpacked, unpacked_file
from tests.tab import Tab


class TwinTab(Tab):
    """It sends each request to both engines, notes where they differ, and goes on with the server's answer."""

    def __init__(self, worker, found, *place, **address):
        self.worker, self.found, self.pieces = worker, found, []
        super().__init__(*place, **address)

    def ask(self, kind, **more):
        self.send = self.send_to_both
        return super().ask(kind, **more)

    def send_to_both(self, request, _asker):
        request = request | {"patient": True} if request["kind"] == "view" else request
        self.worker.send(request)
        try:
            server = on_the_server(request)
        finally:
            browser = self.worker.receive()
        answers = [unpacked(server), unpacked(browser)]
        # These depend on the clock and on what is cached, and the tab asks again.
        for answer, sent in zip(answers, (server, browser), strict=True):
            if "missing" in answer or answer.get("show", {}).get("unfinished"):
                return sent
        if all("pieces" in answer for answer in answers):
            self.pieces.append([decoded(sent)["bytes"] for sent in (server, browser)])
            if len(self.pieces) == answers[0]["pieces"]:
                for answer, pieces in zip(answers, zip(*self.pieces, strict=True), strict=True):
                    answer["file"] = unpacked_file(b"".join(pieces))
                self.pieces = []
        where = f"{request.get('what', request['kind'])} {request.get('address', '')} {request.get('actions', '')}"
        self.found += [f"{where[:200]} {difference}" for difference in differences(*answers)][:5]
        return server

    def finish(self):
        while self.answer["show"]["unfinished"]:
            self.do()
        return self


@pytest.fixture(scope="session")
def worker():
    with working() as worker:
        yield worker


@pytest.fixture
def twin(worker):
    """Opens a tab, as `Tab` does. The test fails at its end if the engines have differed."""
    found = []
    yield lambda *place, **address: TwinTab(worker, found, *place, **address)
    if found:
        pytest.fail("\n".join(found[:40]), pytrace=False)
