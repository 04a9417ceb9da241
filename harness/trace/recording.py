"""Runs a solution twice on one case: once for its log, and once, undisturbed, for its verdict."""

from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.judge.limits import limits_for
from harness.judge.report import Finding
from harness.judge.runner import Runner
from harness.judge.session import Session
from harness.problem.case import Case
from harness.worker.events import Log
from harness.worker.protocol import Run

# The recorder stops itself long before this, unless the code is stuck inside a builtin.
RECORDING_SECONDS = 5


class Trace(NamedTuple):
    solution: Solution
    case: Case
    finding: Finding
    log: Log | None


def trace(session: Session, solution: Solution, case: Case) -> Trace:
    problem = session.problem
    with Runner(problem, limits_for(problem, RECORDING_SECONDS), instrumented=True) as runner:
        logged = runner.run(solution, case, Run(probe="log"))
        future = session.load(solution).runner.call(case)
        if not (loaded := session.loaded()).passed:
            return Trace(solution, case, loaded, None)
        session.key.answer_typed(case)
        finding = session.judge(case, future.outcome())
        return Trace(solution, case, finding, logged.outcome().facts.get("log"))
