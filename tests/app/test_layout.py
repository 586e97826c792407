"""Imports go one way, and the simulator stands alone."""

import ast
import re
import subprocess
import sys
from pathlib import Path

from lab.board.assets import WEB
from lab.catalogue import PAGES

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
    assert users == ["component.py"]


def test_the_engine_answers_without_streamlit_or_the_file_libraries():
    program = (
        "import sys; from lab import engine; engine.answer({'kind': 'view', 'address': {'page': ''}});"
        "print(*{'streamlit', 'pandas', 'pyarrow', 'PIL', 'openpyxl'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "\n"


def test_every_page_has_its_script():
    scripts = {path.stem for path in (ROOT / "pages").glob("[!_]*.py")}
    assert scripts == {name or "playground" for name in PAGES}


def test_the_board_knows_nothing_of_streamlit_and_needs_no_light_dark():
    code = "".join(
        path.read_text(encoding="utf-8") for path in (WEB / "src").rglob("*.*") if "streamlit" not in path.parts
    )
    assert not re.findall(r"\bst[A-Z]\w+|st-key|light-dark", code)
