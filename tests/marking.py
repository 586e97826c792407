"""A teacher at the page Mark, with no browser."""

import csv
import io
import json

from scripts.hand_ins import hand_in, moodle_zip, zipped
from tests.sandbox import run_calls
from tests.tab import Tab

__all__ = ["Teacher", "hand_in", "moodle_zip", "zipped"]


class Teacher(Tab):
    def __init__(self, link, language="en"):
        super().__init__("mark", language)
        self.go(**self.ask("set of a link", link=link)["address"])

    def give(self, files):
        """They go as one bundle, as from the browser."""
        contents = {path: each.encode() if isinstance(each, str) else each for path, each in files.items()}
        bundle = b"".join(f"{json.dumps([path, len(each)])}\n".encode() + each for path, each in contents.items())
        return self.gesture("add", words=self.upload(bundle))

    def table(self):
        return self.ask("marks", **self.subject)

    def row(self, name):
        (row,) = (row for row in self.table()["rows"] if row["name"] == name)
        return row

    def totals(self):
        return [(row["name"], row["right"]) for row in self.table()["rows"]]

    def left_out(self):
        return {file["path"]: file["reason"] for file in self.table()["leftOut"]}

    def grade_book(self):
        text = self.ask("grade book", **self.subject)["bytes"].decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text, newline="")))

    def look(self, name, number):
        address = self.address | {"student": self.row(name)["key"], "card": str(number)}
        return self.ask("view", **self.subject | {"address": address})

    def run_code(self, name):
        steps = self.ask("program", **self.subject, student=self.row(name)["key"])["steps"]
        return self.judge(name, [json.dumps(run_calls(step["code"], step["calls"])) for step in steps])

    def judge(self, name, outcomes):
        judged = self.ask("judge", **self.subject, student=self.row(name)["key"], outcomes=outcomes)
        return self.gesture("ran", words=self.upload(json.dumps({judged["key"]: judged["run"]}).encode())[:1])
