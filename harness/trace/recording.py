"""Runs a solution twice on one case: once for its log, and once, undisturbed, for its verdict."""

from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.judge.limits import limits_for
from harness.judge.report import Finding
from harness.judge.runner import Runner
from harness.judge.session import open_session
from harness.problem.case import Case
from harness.problem.definition import Kata, Problem
from harness.worker.events import Log
from harness.worker.protocol import Run

# The recorder stops itself long before this, unless the code is stuck inside a builtin.
RECORDING_SECONDS = 5


class Trace(NamedTuple):
    solution: Solution
    case: Case
    finding: Finding
    log: Log | None


def log_of(problem: Problem, solution: Solution, case: Case) -> Log | None:
    with _recording(problem) as runner:
        return runner.run(solution, case, Run(probe="log")).outcome().facts.get("log")


def _recording(problem: Problem) -> Runner:
    return Runner(problem, limits_for(problem, RECORDING_SECONDS), instrumented=True)


def trace(kata: Kata, solution: Solution, case: Case) -> Trace:
    with open_session(kata) as session, _recording(kata) as runner:
        logged = runner.run(solution, case, Run(probe="log"))
        future = session.load(solution).runner.call(case)
        if not (loaded := session.loaded()).passed:
            return Trace(solution, case, loaded, None)
        session.key.answer_typed(case)
        finding = session.judge(case, future.outcome())
        return Trace(solution, case, finding, logged.outcome().facts.get("log"))
