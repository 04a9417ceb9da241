"""Runs a solution in this process, where a debugger can stop in it."""

import ctypes
import json
import sys
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any

from harness.catalogue.solutions import Solution
from harness.judge.answer_key import AnswerKey
from harness.judge.limits import limits_for
from harness.judge.outcome import Outcome
from harness.judge.report import Finding
from harness.judge.verdicts import judge_case
from harness.problem.case import Case
from harness.worker.calls import Call, prepare
from harness.worker.codecs.codec import Unreadable
from harness.worker.depth import keep_the_limit, start_deep
from harness.worker.draws import draw
from harness.worker.program import Program
from harness.worker.protocol import Load, Reply

# A debugger would crawl through all the frames of an endless recursion.
FRAMES_KEPT = 200
LOOK_EVERY = 0.05


class InProcess:
    def __init__(self, key: AnswerKey, solution: Solution, path: Path) -> None:
        self._key, self._filename = key, str(path)
        request = Load(key.problem.interface(), prelude=True)
        self._program = Program(solution.source, request, self._filename)
        self._program.reload()
        self._method_names = key.problem.entry.method_names()
        self._frame: FrameType | None = None

    def run(self, case: Case, describe: Callable[[Finding], str]) -> None:
        """The solution's exceptions pass through. A wrong answer is raised from its own frame."""
        problem, call = self._key.problem, prepare(self._program, json.loads(case.text))
        self._frame = None
        try:
            _run_deep(lambda: self._run_watched(call))
            answer = call.answer()
            if draws := case.draws(problem.entry):
                draw(call, case.text, draws, lambda: None)
            outcome = Outcome(Reply("returned", facts=call.facts), answer)
        except Unreadable as error:
            outcome = Outcome(Reply("unreadable", str(error)))
        finding = judge_case(problem, case, self._key.expected(case), outcome, limits_for(problem))
        if not finding.passed:
            raise AssertionError(describe(finding)).with_traceback(self._traceback())

    def _run_watched(self, call: Call) -> None:
        sys.setprofile(self._catch_frame)
        try:
            call.run()
        finally:
            sys.setprofile(None)

    def _catch_frame(self, frame: FrameType, event: str, argument: Any) -> None:
        code = frame.f_code
        if code.co_filename == self._filename and code.co_name in self._method_names:
            self._frame = frame
            sys.setprofile(None)

    def _traceback(self) -> TracebackType | None:
        frame = self._frame
        return frame and TracebackType(None, frame, frame.f_lasti, frame.f_lineno)


def _run_deep(work: Callable[[], None]) -> None:
    """With the worker's room for recursion, which pytest's own stack does not have."""
    raised: list[BaseException] = []
    finished = threading.Event()

    def run() -> None:
        try:
            work()
        except BaseException as error:
            raised.append(_with_last_frames(error))
        finished.set()

    limit, set_limit = sys.getrecursionlimit(), sys.setrecursionlimit
    vars(sys)["setrecursionlimit"] = keep_the_limit
    try:
        thread = start_deep(run)
        try:
            while not finished.wait(LOOK_EVERY):
                pass
        except BaseException as interruption:
            # A timeout or Ctrl-C arrives here, and is passed on to the code that is running.
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(thread.ident or 0), ctypes.py_object(KeyboardInterrupt)
            )
            if finished.wait(1) and raised:
                raise interruption.with_traceback(raised[0].__traceback__) from None
            raise
    finally:
        vars(sys)["setrecursionlimit"] = set_limit
        if finished.is_set():
            set_limit(limit)
    if raised:
        raise raised[0]


def _with_last_frames(error: BaseException) -> BaseException:
    last: deque[TracebackType] = deque(maxlen=FRAMES_KEPT)
    step = error.__traceback__
    while step:
        last.append(step)
        step = step.tb_next
    return error.with_traceback(last[0])
