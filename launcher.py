"""The `perceptron-lab` command."""

import io
import sys
from pathlib import Path

HOME = Path(__file__).parent
USAGE = """\
perceptron-lab [FLAGS]            start the app; `streamlit run --help` lists the flags
perceptron-lab run FILE           print an answer key
perceptron-lab check DATA TRACE   check what a student's PLA printed
perceptron-lab mark SET FILES…    mark a class's hand-ins
perceptron-lab site FOLDER        write the app as static files, for any web server

Add --help after run, check, mark or site for their flags."""


def main() -> None:
    """A command does one job and ends. Otherwise start the app, and pass any flags on to Streamlit."""
    if sys.argv[1:2] in (["run"], ["check"], ["mark"], ["site"]):
        sys.path.insert(0, str(HOME))  # as Streamlit does for the app
        from lab import cli as commands

        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # Redirected on Windows, it could not write x⁽¹⁾.
        sys.exit(commands.main(*sys.argv[1:]))

    if sys.argv[1:] and not sys.argv[1].startswith("-"):
        print(f"perceptron-lab: There is no command “{sys.argv[1]}”. The commands are:\n\n{USAGE}", file=sys.stderr)
        sys.exit(2)

    if sys.argv[1:] in (["-h"], ["--help"]):
        print(USAGE)
        return

    from streamlit.web import cli

    cli.main(["run", str(HOME / "streamlit_app.py"), *sys.argv[1:]], prog_name="streamlit")


if __name__ == "__main__":
    main()
