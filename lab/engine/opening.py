"""Answers to the dialog that opens a file."""

import base64

from lab.engine.work import Answer, Request, Work
from lab.files.drafts import Draft
from lab.files.reading.sizes import check_bytes
from lab.files.scenes import is_scene
from lab.limits import Refusal
from lab.playground.opening import review
from lab.resources import uploads
from lab.resources.cache import remembered


def review_draft(request: Request) -> Answer:
    draft = Draft().changed(**request["draft"])
    problem = ""
    try:
        for name, value in request["changes"].items():
            draft = draft.choosing(name, value)
    except Refusal as refusal:
        problem = str(refusal)
    assert draft.file
    file = draft.file.hash
    if remembered(("is a scene", file), lambda: is_scene(uploads.read(file))):
        Work.opening({"scene": file})  # If it is damaged, the dialog says so.
        return {"scene": file}
    return {"draft": draft.settings(), "review": review(draft), "notice": problem}


def upload(request: Request) -> Answer:
    check_bytes(request["size"])
    got = uploads.receive(request["upload"], request["size"], request["start"], base64.b64decode(request["piece"]))
    return {"file": got} if isinstance(got, str) else {"next": got}
