"""Runs many cases in one request, under the meter."""

import contextlib
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from harness.worker.calls import prepare
from harness.worker.meter import Meter
from harness.worker.program import Program
from harness.worker.protocol import Batch, Load, Measurement

WARM_UP_WORK = 300_000_000


class MeteredProgram:
    def __init__(self, source: str, load: Load, warm_up: Sequence[Any]) -> None:
        self._meter = Meter(source)
        self._program = Program(source, load, tree=self._meter.tree)
        self._program.given |= self._meter.names | {"print": lambda *values, **options: None}
        self._program.reload()
        list(self.measure(Batch([WARM_UP_WORK], WARM_UP_WORK), [list(warm_up)]))
        if random := sys.modules.get("random"):
            random.seed(0)  # A random pivot must do the same work on every check.

    def measure(self, request: Batch, cases: list[list[Any]]) -> Iterator[Measurement]:
        meter, work_left = self._meter, request.max_work
        for values, budget in zip(cases, request.budgets):
            call, answer = prepare(self._program, values), None
            meter.start(budget)
            with contextlib.suppress(BaseException):
                call.run()
                answer = call.answer()
            work = int(meter.work)
            was_stopped = work > budget
            yield Measurement(None if was_stopped else answer, work, was_stopped, meter.coverage())
            work_left -= work
            if work_left < 0:
                return
