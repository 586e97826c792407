"""Where the board's code is. Plotly's comes with its Python package, so nothing is loaded from elsewhere."""

from importlib.resources import files
from pathlib import Path

STATIC = Path(__file__).with_name("static")
PLOTLY = Path(str(files("plotly") / "package_data"))
