"""Judges one case at a time, for a test runner. Nothing is recorded."""

import ast
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from types import CodeType
from typing import Any, Literal, NamedTuple

from harness.app.case_reports import CaseReport
from harness.app.context import Context
from harness.app.solving.in_process import InProcess
from harness.app.submission import Source, load
from harness.coach.mistakes import common_note
from harness.errors import NotText
from harness.judge.answer_key import AnswerKey
from harness.judge.check import can_search, passes_alone
from harness.judge.limits import limits_for
from harness.judge.report import Finding
from harness.judge.runner import Runner
from harness.judge.session import Session
from harness.judge.shrink import shrink
from harness.judge.total_time_limit import TotalTimeLimit
from harness.problem import stub, suite
from harness.problem.case import Case
from harness.text import brief
from harness.worker.program import Program
from harness.worker.protocol import Load
from harness.worker.source import compile_source, parse

MAX_LABEL_LENGTH = 40


class CaseResult(NamedTuple):
    status: Literal["passed", "failed", "skipped"]
    # Why it was skipped or failed, beyond what the report says.
    remark: str = ""
    report: CaseReport | None = None


class CaseByCase:
    """Its workers start with the first case that is run, and end at `close`."""

    def __init__(self, context: Context, source: Source) -> None:
        submission = self._submission = load(context, source)
        kata = self._kata = submission.kata
        self.kata, self.wall_limit = kata.name, limits_for(kata).wall
        if is_full := submission.policy.allows("free_feedback", kata.name):
            small = suite.small_cases(kata, own=submission.own_cases())
            self._cases = small + suite.large_cases(kata)
        else:
            self._cases = suite.stated_cases(kata, submission.own_cases())
            context.warn("In a mock interview, only the examples and your own cases run here.")
        self.labels = [self._label(number, case) for number, case in enumerate(self._cases, 1)]
        # If so, the index after the last case is the search.
        self.has_search = is_full and can_search(AnswerKey.of(kata))
        self._stack, self._is_halted, self._has_failed = ExitStack(), False, False

    def _label(self, number: int, case: Case) -> str:
        if case.origin in ("worst", "echo") or len(case.text) > MAX_LABEL_LENGTH:
            return f"{number}-{case.why or case.origin}"
        shown = self._kata.entry.shown(case.args)
        return ",".join(f"{name}={brief(value)}" for name, value in shown.items())

    def close(self) -> None:
        self._stack.close()
        for name in ("_session", "_loaded", "_second_session", "_total_limit", "_in_process"):
            vars(self).pop(name, None)

    @cached_property
    def _session(self) -> Session:
        return self._stack.enter_context(self._submission.open_session())

    @cached_property
    def _loaded(self) -> Finding:
        return self._session.load(self._submission.solution).loaded()

    @cached_property
    def _second_session(self) -> Session:
        """Runs a case alone, without wiping the state that later cases must meet."""
        session = self._stack.enter_context(Session(self._session.key, self._session.limits))
        return session.load(self._submission.solution)

    @cached_property
    def _total_limit(self) -> TotalTimeLimit:
        return TotalTimeLimit(self._kata, self._session.limits)

    @cached_property
    def _in_process(self) -> InProcess:
        return InProcess(self._session.key, self._submission.solution, self._submission.path)

    def run(self, index: int, debug: Callable[[CaseReport], str] | None = None) -> CaseResult:
        """With `debug`, which words a failure, the code runs in this process and failures raise."""
        if self._is_halted:
            return CaseResult("skipped", "an earlier case ended the run")
        if index == len(self._cases):
            return self._search()
        case, key = self._cases[index], self._session.key
        if key.fault:
            self._is_halted = True
            return CaseResult("failed", f"not_judged: the reference is broken. {key.fault}")
        is_too_heavy = case.origin == "own" and not key.answerable([case])
        if is_too_heavy or not key.usable([case]):
            return CaseResult("skipped", "the reference gives no answer here")
        self._is_halted = True
        if self._refusal:
            return CaseResult("failed", self._refusal)
        if debug:
            runner, self._is_halted = self._in_process, False
            runner.run(case, lambda finding: debug(self._report(finding)))
            return self._pass(case, key.can_compare(case))
        finding = self._loaded
        if finding.passed:
            (finding,) = map(self._total_limit.charge, self._session.findings([case]))
            self._is_halted = not finding.outcome.repeatable
        if finding.passed:
            return self._pass(case, finding.is_compared)._replace(report=self._report(finding))
        self._has_failed = True
        leaks = passes_alone(self._second_session, finding)
        remark = common_note("leak:between_cases").text if leaks else ""
        return CaseResult("failed", remark, self._report(finding))

    def _search(self) -> CaseResult:
        from harness.judge.search.search import search

        if self._refusal:
            return CaseResult("failed", self._refusal)
        if self._has_failed:
            return CaseResult("skipped", "the search runs once all cases pass")
        if not self._loaded.passed:
            return CaseResult("failed", report=self._report(self._loaded))
        session = self._second_session
        usable = session.key.usable([case for case in self._cases if case.origin != "own"])
        if failure := search(session, usable).failure:
            return CaseResult("failed", report=self._report(shrink(session, failure)))
        return CaseResult("passed")

    @cached_property
    def _refusal(self) -> str:
        try:
            is_stub = stub.is_untouched(self._kata, self._submission.solution.source)
        except NotText as error:
            return f"load_error: {error}"
        return f"not_started: {self._submission.path.name} is still the stub." if is_stub else ""

    def _pass(self, case: Case, is_compared: bool) -> CaseResult:
        if case.gives is None and not self._submission.policy.allows("answers", self.kata):
            return CaseResult("skipped", "it ran, but a strict mock does not judge this answer")
        if not is_compared or self._session.key.fault:
            return CaseResult("skipped", "it ran, but its answer could not be compared")
        return CaseResult("passed")

    def _report(self, finding: Finding) -> CaseReport:
        return CaseReport.of(self._kata, self._submission.solution.source, finding)

    def module(
        self, rewrite: Callable[[ast.Module], None]
    ) -> tuple[CodeType, dict[str, Any]] | None:
        """Returns the code and the names that the judge supplies, for the learner's own tests.

        None if it does not load in a worker: a file that hangs must not hang the test runner.
        """
        if self._refusal:
            return None
        solution = self._submission.solution
        with Runner(self._kata, limits_for(self._kata)) as runner:
            if not runner.load(solution).outcome().returned:
                return None
        program = Program(solution.source, Load(self._kata.interface(), prelude=True))
        rewrite(tree := parse(solution.source))
        return compile_source(tree, str(self._submission.path)), program.given
