"""The `perceptron-lab` command."""

import sys
from pathlib import Path

HOME = Path(__file__).parent


def main() -> None:
    """Start the app, and pass any flags on to Streamlit."""
    from streamlit.web import cli

    cli.main(["run", str(HOME / "streamlit_app.py"), *sys.argv[1:]], prog_name="streamlit")
