"""Builds the engine for the browser: Pyodide, the packages, and this project's Python, all as bytecode.

The wheel's build hook runs this too, so it needs only the standard library.
"""

import gzip
import sys
from pathlib import Path

from lab.board.building import Files, RunDeno, built, run

PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14", "--ignore-requires-python")
PYTHON = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "stdlib.zip", "packages.zip")
APP = ("app.zip",)
OUTPUTS = tuple(f"{name}.gz" for name in (*PYTHON, *APP))


def read_sources(root: Path) -> Files:
    """The tools by their paths within `web/`, and the project's Python under `app/`."""
    web = root / "web"
    tools = [web / "deno.json", web / "deno.lock", *(web / "runtime").glob("*.*")]
    code = [path for name in ("lab", "simulator") for path in (root / name).rglob("*.*") if path.suffix != ".pyc"]
    return {path.relative_to(web).as_posix(): path.read_bytes() for path in tools} | {
        f"app/{path.relative_to(root).as_posix()}": path.read_bytes() for path in code
    }


def build(sources: Files, store: Path) -> Files:
    """Each file is gzipped. Python itself is built apart from the app, since it takes longer and seldom changes."""
    tools = {name: contents for name, contents in sources.items() if not name.startswith("app/")}
    return built("python", OUTPUTS[:-1], tools, store, _python) | built("app", OUTPUTS[-1:], sources, store, _app)


def install_wheels(wheels: Path, target: Path) -> None:
    """Those that a file lists with their hashes, as they are built for the browser."""
    exactly = ("--require-hashes", "--no-deps", "--only-binary=:all:", "--no-compile", "--no-cache-dir", "--quiet")
    command = [sys.executable, "-m", "pip", "install", *PLATFORM, *exactly, "--target", str(target), "-r", str(wheels)]
    run(command, target.parent)


def _python(run_deno: RunDeno, folder: Path) -> None:
    install_wheels(folder / "runtime" / "wheels.txt", folder / "packages")
    _compile(PYTHON, run_deno, folder)


def _app(run_deno: RunDeno, folder: Path) -> None:
    _compile(APP, run_deno, folder)


def _compile(names: tuple[str, ...], run_deno: RunDeno, folder: Path) -> None:
    run_deno("runtime/compile.ts", *names)
    for path in (folder / "dist" / name for name in names):
        path.with_name(f"{path.name}.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))
