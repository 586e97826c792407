"""Answers to the dialog that opens a file."""

from lab.activities.on_classes import OnClasses
from lab.activities.stored import file_of
from lab.engine.places import place_at
from lab.engine.situation import Situation
from lab.files.drafts import Draft
from lab.files.every_class import class_names, with_every_class
from lab.files.reading.sizes import check_bytes
from lab.files.scenes import is_scene
from lab.limits import Refusal
from lab.messages.answers import ReviewAnswer, UploadAnswer
from lab.messages.checking import from_base64
from lab.messages.requests import ReviewRequest, UploadRequest
from lab.playground.opening import review
from lab.resources import uploads
from lab.resources.cache import remembered


def review_draft(request: ReviewRequest) -> ReviewAnswer:
    draft = Draft().with_settings(**request["draft"])
    problem = ""
    try:
        for name, value in request["changes"].items():
            draft = draft.with_choice(name, value)
    except Refusal as refusal:
        problem = str(refusal)
    file = file_of(draft).hash
    if remembered(("is a scene", file), lambda: is_scene(uploads.read(file))):
        Situation.opening({"scene": file})  # If it is damaged, the dialog says so.
        return {"scene": file}
    if issubclass(place_at({"page": request.get("page", "")}).part.state, OnClasses):
        reviewed = review(with_every_class(draft), every_class=True)
        if not reviewed.problem:
            try:
                class_names(draft.table, with_every_class(draft).selection.label)
            except Refusal as too_many:
                reviewed.problem = str(too_many)
    else:
        reviewed = review(draft)
    return {"draft": draft.settings(), "review": reviewed, "notice": problem}


def upload(request: UploadRequest) -> UploadAnswer:
    check_bytes(request["size"])
    got = uploads.receive(request["upload"], request["size"], request["start"], from_base64(request["piece"]))
    return {"file": got} if isinstance(got, str) else {"next": got}
