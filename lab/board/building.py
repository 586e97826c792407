"""Builds the front end from `web/`. The wheel's build hook runs this too, so it imports only the standard library."""

import hashlib
import json
import os
import shutil
import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

Files = dict[str, bytes]  # by their paths within a folder, with forward slashes
RunDeno = Callable[..., None]  # given a script and its arguments

SITE = ("start.js", "site.js", "service-worker.js", "header.css")
SANDBOX = ("sandbox.js", "harness.py")
OUTPUTS = ("loader.js", "streamlit.js", "offline.js", "worker.js", "editor.js", "styles.css", *SITE, *SANDBOX)
MOST_SECONDS = 1200  # The Cloud may give a thirteenth of a core.


class BuildError(Exception):
    """Says why, in the words of the tool that failed."""


def read_sources(web: Path) -> Files:
    """All that a build depends on. It is hashed and built from this one reading, so the two cannot disagree."""
    code = [path for path in (web / "src").rglob("*") if path.is_file() and ".test." not in path.name]
    paths = [web / "build.ts", web / "deno.json", web / "deno.lock", *code]
    return {path.relative_to(web).as_posix(): path.read_bytes() for path in paths}


def digest(files: Files) -> str:
    parts = [(name, hashlib.sha256(contents).hexdigest()) for name, contents in sorted(files.items())]
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def build(sources: Files, store: Path) -> Files:
    """The bundles."""
    return built("build", OUTPUTS, sources, store, lambda run_deno, _folder: run_deno("build.ts", "dist"))


def built(kind: str, names: Sequence[str], sources: Files, store: Path, make: Callable[[RunDeno, Path], None]) -> Files:
    """The files that `make` writes into `dist`, in a folder that holds the sources.

    If `store` can be written, it keeps the latest build of each kind, and the packages that were downloaded.
    """
    kept = store / f"{kind}-{digest(sources)}"
    with suppress(OSError):
        return read_outputs(kept, names)
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            folder, packages = Path(scratch) / "web", (store if _is_writable(store) else Path(scratch)) / "deno"
            write_files(sources | _without_test_tools(sources), folder)
            (folder / "dist").mkdir()
            make(partial(_run_deno, folder, packages), folder)
            outputs = read_outputs(folder / "dist", names)
    except (OSError, ValueError, KeyError, subprocess.TimeoutExpired, metadata.PackageNotFoundError) as error:
        raise BuildError(f"{type(error).__name__}: {error}") from error
    with suppress(OSError):  # The store is read-only, or another process has just put the same build there.
        _keep(outputs, kept, kind)
    return outputs


def read_outputs(folder: Path, names: Sequence[str] = OUTPUTS) -> Files:
    return {name: (folder / name).read_bytes() for name in names}


def write_files(files: Files, folder: Path) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)


def run(command: Sequence[str], folder: Path, environment: dict[str, str] | None = None) -> None:
    options: dict[str, Any] = {"stdin": subprocess.DEVNULL, "capture_output": True, "timeout": MOST_SECONDS}
    ended = subprocess.run(command, cwd=folder, env=environment, **options)
    if ended.returncode:
        said = ended.stderr.decode(errors="replace").strip()
        raise BuildError(said or f"{Path(command[0]).name} ended with status {ended.returncode}.")


def _run_deno(folder: Path, packages: Path, *arguments: str) -> None:
    environment = {"DENO_DIR": str(packages.absolute()), **os.environ, "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    run([_deno(), "run", "--quiet", "--frozen", "--allow-all", "--no-code-cache", *arguments], folder, environment)


def _without_test_tools(sources: Files) -> Files:
    """Deno installs every package in its lock. If it is left to shorten the lock, it forgets the others' hashes."""
    settings, lock = json.loads(sources["deno.json"]), json.loads(sources["deno.lock"])
    settings["imports"] = {name: settings["imports"][name] for name in settings["buildImports"]}
    wanted = sorted(settings["imports"].values())
    lock["workspace"]["dependencies"] = wanted
    lock["specifiers"] = {name: version for name, version in lock["specifiers"].items() if name in wanted}
    names, needed = [name.removeprefix("npm:") for name in wanted], {}
    while names:
        name = names.pop()
        for key, package in lock["npm"].items():  # A key is `name@version`, and then `_peer@version` for each peer.
            if key not in needed and (key == name or key.startswith((f"{name}@", f"{name}_"))):
                needed[key] = package
                names += package.get("dependencies", []) + package.get("optionalDependencies", [])
    return {"deno.json": json.dumps(settings).encode(), "deno.lock": json.dumps(lock | {"npm": needed}).encode()}


def _deno() -> str:
    """The package's own `find_deno_bin` looks in the wrong place while pip builds a wheel."""
    [program] = [file for file in metadata.files("deno") or [] if file.name in ("deno", "deno.exe")]
    return os.path.normpath(program.locate())


def _is_writable(folder: Path) -> bool:
    with suppress(OSError):
        folder.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=folder):
            return True
    return False


def _keep(outputs: Files, folder: Path, kind: str) -> None:
    """Older builds can go, as a running app has its own in memory. The new one appears whole or not at all."""
    for older in folder.parent.glob(f"{kind}-*"):
        shutil.rmtree(older, ignore_errors=True)
    with TemporaryDirectory(prefix=f"{kind}-", dir=folder.parent) as draft:
        write_files(outputs, Path(draft) / "whole")
        (Path(draft) / "whole").rename(folder)
