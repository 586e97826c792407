"""Builds the front end from `web/`. The wheel's build hook runs this too, so it imports only the standard library."""

import hashlib
import json
import os
import shutil
import subprocess
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

Files = dict[str, bytes]  # by their paths within a folder, with forward slashes

OUTPUTS = ("loader.js", "streamlit.js", "offline.js", "styles.css")
MOST_SECONDS = 600  # The Cloud may give a thirteenth of a core.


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
    """The bundles. If `store` can be written, it keeps the latest build and the packages that were downloaded."""
    folder = store / f"build-{digest(sources)}"
    with suppress(OSError):
        return read_outputs(folder)
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            packages = (store if _is_writable(store) else Path(scratch)) / "deno"
            outputs = _bundle(sources, Path(scratch) / "web", packages)
    except (OSError, ValueError, KeyError, subprocess.TimeoutExpired, metadata.PackageNotFoundError) as error:
        raise BuildError(f"{type(error).__name__}: {error}") from error
    with suppress(OSError):  # The store is read-only, or another process has just put the same build there.
        _keep(outputs, folder)
    return outputs


def read_outputs(folder: Path) -> Files:
    return {name: (folder / name).read_bytes() for name in OUTPUTS}


def write_files(files: Files, folder: Path) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)


def _bundle(sources: Files, folder: Path, packages: Path) -> Files:
    write_files(sources | _without_test_tools(sources), folder)
    deno = subprocess.run(
        [_deno(), "run", "--quiet", "--frozen", "--allow-all", "--no-code-cache", "build.ts", "dist"],
        cwd=folder,
        env={"DENO_DIR": str(packages.absolute()), **os.environ, "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=MOST_SECONDS,
    )
    if deno.returncode:
        raise BuildError(deno.stderr.decode(errors="replace").strip() or f"Deno ended with status {deno.returncode}.")
    return read_outputs(folder / "dist")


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


def _keep(outputs: Files, folder: Path) -> None:
    """Older builds can go, as a running app has its own in memory. The new one appears whole or not at all."""
    for older in folder.parent.glob("build-*"):
        shutil.rmtree(older, ignore_errors=True)
    with TemporaryDirectory(prefix="build-", dir=folder.parent) as draft:
        write_files(outputs, Path(draft) / "whole")
        (Path(draft) / "whole").rename(folder)
