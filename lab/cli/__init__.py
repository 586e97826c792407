"""The commands that need no server."""

import sys

from lab.cli.checking import check
from lab.cli.marking import mark
from lab.cli.publishing import site
from lab.cli.running import run
from lab.limits import Refusal

COMMANDS = {"run": run, "check": check, "mark": mark, "site": site}


def main(command: str, *arguments: str) -> int:
    try:
        return COMMANDS[command](list(arguments))
    except (Refusal, OSError) as refusal:
        print(f"perceptron-lab: {refusal}", file=sys.stderr)
        return 2
