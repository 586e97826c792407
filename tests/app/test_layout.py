"""What each part needs in order to run. The contracts in pyproject.toml say which may import which."""

import subprocess
import sys
from pathlib import Path

from lab.catalogue import PAGES

ROOT = Path(__file__).parents[2]


def packages_loaded_by(program):
    """The top-level packages, beyond the standard library, that a new interpreter loads to run this."""
    whole = f"import sys; before = set(sys.modules); {program}; print(*sys.modules.keys() - before)"
    modules = subprocess.check_output([sys.executable, "-c", whole], cwd=ROOT, text=True).split()
    return {name.partition(".")[0] for name in modules} - sys.stdlib_module_names


def test_the_simulator_needs_only_numpy_and_the_standard_library():
    every_module = (
        "import pkgutil, simulator;"
        "[__import__(module.name) for module in pkgutil.walk_packages(simulator.__path__, 'simulator.')]"
    )
    assert packages_loaded_by(every_module) - packages_loaded_by("import numpy.random") == {"simulator"}


def test_the_engine_answers_without_streamlit_or_the_file_libraries():
    loaded = packages_loaded_by("from lab import engine; engine.answer({'kind': 'view', 'address': {'page': ''}})")
    assert "numpy" in loaded
    assert not loaded & {"streamlit", "plotly", "pandas", "pyarrow", "PIL", "openpyxl"}


def test_every_page_has_its_script():
    scripts = {path.stem for path in (ROOT / "pages").glob("[!_]*.py")}
    assert scripts == {name or "playground" for name in PAGES}
