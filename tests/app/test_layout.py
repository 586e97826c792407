"""Imports go one way, and the simulator stands alone."""

import ast
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_simulator_needs_only_numpy_and_the_standard_library():
    names = set()
    for path in (ROOT / "simulator").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.add(node.module)
    assert {name.partition(".")[0] for name in names} - sys.stdlib_module_names == {"numpy"}


def test_one_module_touches_streamlits_state():
    users = [
        path.name for path in (ROOT / "pages").rglob("*.py") if "session_state" in path.read_text(encoding="utf-8")
    ]
    assert users == ["session.py"]
