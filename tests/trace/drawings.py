"""Records a run in this process, and reads back what its page draws at each step."""

import contextlib
import json
import random
from pathlib import Path

from harness.catalogue.solutions import Solution
from harness.judge.outcome import Outcome
from harness.judge.report import Finding
from harness.trace.page import render
from harness.trace.recording import Trace
from harness.worker.calls import prepare
from harness.worker.program import Program
from harness.worker.protocol import Load, Reply
from harness.worker.recorder import record
from harness.worker.steps import OutOfSteps

READ_STEPS = (Path(__file__).parent / "drawn.js").read_text("utf-8")


def prepared_call(kata, source, case, tree=None):
    request = Load(kata.interface(), prelude=True, instrumented=True, traced=True)
    program = Program(source, request, tree=tree)
    random.seed(0)
    program.reload()
    return prepare(program, json.loads(case.text))


def page_of(kata, source, case):
    """The verdict is no part of what is tested here, so every run counts as accepted."""
    call = prepared_call(kata, source, case)
    with contextlib.suppress(OutOfSteps, LookupError):
        record(call)
    finding = Finding("accepted", Outcome(Reply("returned")), case)
    traced = Trace(Solution("yours", source), case, finding, call.facts["log"])
    return render(kata, traced, is_search=False)


class Reader:
    """One tab, which shows page after page."""

    def __init__(self, browser, folder):
        self._page, self._path, self._faults = browser.new_page(), folder / "trace.html", []
        self._page.on("pageerror", lambda error: self._faults.append(error.stack))

    def steps(self, kata, source, case):
        self._faults.clear()
        self._path.write_text(page_of(kata, source, case), "utf-8")
        self._page.goto(self._path.as_uri())
        steps = json.loads(self._page.evaluate(READ_STEPS))
        assert self._faults == []
        return steps

    def close(self):
        self._page.close()
