"""Run the benchmarks, or just those named: `python -m benchmarks [NAME ...]`. The machine should be otherwise idle."""

import importlib
import sys

NAMES = [
    "learners",
    "relatives",
    "traces",
    "board",
    "workbench",
    "cards",
    "writing",
    "reading",
    "memory",
    "lessons",
    "beyond",
    "arrival",
    "distance",
    "classroom",
    "live",
    "loads",
    "engines",
    "marking",
]

for name in sys.argv[1:] or NAMES:
    print(f"\n{name}")
    importlib.import_module(f"benchmarks.{name}").main()
