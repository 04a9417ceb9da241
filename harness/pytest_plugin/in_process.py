"""Runs a solution in this process, where a debugger can stop in it."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any

from harness.catalogue.solutions import Solution
from harness.judge.findings import judge_case
from harness.judge.outcomes import Outcome
from harness.judge.reports import Finding
from harness.judge.runners import AnswerKey, limits_for
from harness.problem.cases import Input
from harness.worker.calls import prepare
from harness.worker.depth import RECURSION_LIMIT
from harness.worker.loading import Program
from harness.worker.nodes import Unreadable

# A debugger would crawl through the frames of an endless recursion at the full limit.
SMALL_CASE_DEPTH = 3000


class InProcess:
    def __init__(self, key: AnswerKey, solution: Solution, path: Path) -> None:
        self._key, self._filename = key, str(path)
        entry = key.kata.entry.plain()
        self._program = Program(solution.source, entry, with_prelude=True, filename=self._filename)
        self._frame: FrameType | None = None

    def run(self, case: Input, describe: Callable[[Finding], str]) -> None:
        """The solution's exceptions pass through. A wrong answer is raised from its own frame."""
        kata = self._key.kata
        call = prepare(self._program, json.loads(case.text))
        limit, profiler = sys.getrecursionlimit(), sys.getprofile()
        sys.setrecursionlimit(
            RECURSION_LIMIT if len(case.text) > 1000 or case.worst else SMALL_CASE_DEPTH
        )
        self._frame = None
        sys.setprofile(self._catch_frame)
        try:
            call.run()
            outcome = Outcome({"status": "returned"}, call.answer())
        except Unreadable as error:
            outcome = Outcome({"status": "unreadable", "message": str(error)})
        finally:
            sys.setprofile(profiler)
            sys.setrecursionlimit(limit)
        finding = judge_case(kata, case, self._key.expected(case), outcome, limits_for(kata))
        if not finding.passed:
            raise AssertionError(describe(finding)).with_traceback(self._traceback())

    def _catch_frame(self, frame: FrameType, event: str, argument: Any) -> None:
        code = frame.f_code
        if code.co_filename == self._filename and code.co_name in self._program.entry["methods"]:
            self._frame = frame
            sys.setprofile(None)

    def _traceback(self) -> TracebackType | None:
        frame = self._frame
        return frame and TracebackType(None, frame, frame.f_lasti, frame.f_lineno)
