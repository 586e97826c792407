"""The engine for `board.ts`. A line in is a message as JSON, and a line out is its answer in base 64."""

import base64
import json
import sys

from lab import engine

for message in map(json.loads, sys.stdin.buffer):
    print(base64.b64encode(engine.answer(message["request"], message["asker"])).decode(), flush=True)
