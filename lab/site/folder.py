"""Writes a site into a folder, which may be being served, and touches only what it wrote itself."""

import os
from contextlib import suppress
from pathlib import Path

from lab.board.building import Files
from lab.limits import Refusal

RECORD = "perceptron-lab.txt"
HEADING = "`perceptron-lab site` wrote these files. It will replace or remove them, and no others."


def written_in(folder: Path) -> set[str]:
    """The files of the site that is there. It refuses a folder that holds other things and no site."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise Refusal(f"{folder} is not a folder.")
    record = folder / RECORD
    lines = record.read_text(encoding="utf-8", errors="replace").splitlines() if record.is_file() else []
    if lines[:1] != [HEADING] and any(folder.iterdir()):
        raise Refusal(f"{folder} holds other things, and no site that this command wrote. Name a new or empty folder.")
    return {name for name in lines[1:] if folder.resolve() in (folder / name).resolve().parents}


def write_site(files: Files, folder: Path) -> None:
    older = written_in(folder)
    for name in files:
        if name not in older and os.path.lexists(folder / name):
            raise Refusal(f"{folder / name} is in the way, and this command did not write it. Move it, and try again.")
    _record(older | files.keys(), folder)  # If this run is cut short, the next one still knows what is its own.
    for name, contents in files.items():
        _write(folder / name, contents)
    for name in older - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # It holds something else.
            (folder / name).parent.rmdir()
    _record(set(files), folder)


def _record(names: set[str], folder: Path) -> None:
    _write(folder / RECORD, "\n".join([HEADING, *sorted(names), ""]).encode())


def _write(path: Path, contents: bytes) -> None:
    """A visitor never gets half a file. One that has not changed keeps its date, and so its place in their cache."""
    if path.is_file() and path.read_bytes() == contents:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(contents)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
