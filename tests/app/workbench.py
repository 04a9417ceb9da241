"""Drives the use cases as a front end would, on a clock of its own."""

import json
import time

from harness.app.context import Context
from harness.app.results import as_json
from harness.app.solving.check import check
from harness.app.submission import Source
from tests.support import FIXTURES, TOTAL, triangle

DAY = 86400
RIGHT, WRONG = triangle(f"return {TOTAL}"), triangle("return n * (n - 1) // 2")


class Workbench:
    def __init__(self, folder):
        (folder / "katas").mkdir(parents=True)
        self.folder, self.catalogue, self.days_ahead, self.warnings = folder, FIXTURES, 0, []

    @property
    def context(self):
        return Context(self.folder, self.catalogue, self.warnings.append, self.clock)

    def clock(self):
        return time.time() + self.days_ahead * DAY

    def __call__(self, use_case, *arguments, **options):
        result = use_case(self.context, *arguments, **options)
        json.dumps(as_json(result))
        return result

    def check(self, text, kata="triangle"):
        return self(check, Source(kata, text))

    def file(self, name="triangle", suffix=".py"):
        return self.folder / "katas" / f"{name}{suffix}"
