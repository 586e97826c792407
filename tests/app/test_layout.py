"""What each part needs in order to run. The contracts in pyproject.toml say which may import which."""

import subprocess
import sys
from pathlib import Path

import grimp

from lab.catalogue import PAGES

ROOT = Path(__file__).parents[2]


def test_the_simulator_needs_only_numpy_and_the_standard_library():
    graph = grimp.build_graph("simulator", include_external_packages=True, cache_dir=None)
    assert {name.partition(".")[0] for name in graph.modules} - sys.stdlib_module_names == {"simulator", "numpy"}


def test_the_engine_answers_without_streamlit_or_the_file_libraries():
    program = (
        "import sys; from lab import engine; engine.answer({'kind': 'view', 'address': {'page': ''}});"
        "print(*{'streamlit', 'plotly.graph_objs', 'pandas', 'pyarrow', 'PIL', 'openpyxl'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "\n"


def test_every_page_has_its_script():
    scripts = {path.stem for path in (ROOT / "pages").glob("[!_]*.py")}
    assert scripts == {name or "playground" for name in PAGES}
