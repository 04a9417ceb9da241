"""Runs a solution on one case: for its log, and once more, undisturbed, for its verdict."""

from collections.abc import Callable
from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.judge.limits import limits_for
from harness.judge.report import Finding
from harness.judge.runner import Runner
from harness.judge.session import Session
from harness.problem.case import Case
from harness.trace import endless
from harness.trace.opening import Opening, find_opening, is_endless
from harness.trace.replay import count_steps
from harness.worker.events import Log
from harness.worker.protocol import Run

# The recorder stops itself long before these, unless the code is stuck inside a builtin.
RECORDING_SECONDS, SKIPPING_SECONDS = 5, 20
# How many steps are passed over in search of the end: of a failure that has one, and of any other.
MAX_STEPS_TO_A_FAILURE, MAX_STEPS_TO_AN_END = 10_000_000, 500_000
# The end is this much shorter than the beginning, so that it fits even if values have grown.
END_SHARE, MIN_END_LENGTH = 5, 10

Record = Callable[[int], Log | None]


class Trace(NamedTuple):
    solution: Solution
    case: Case
    finding: Finding
    # From the first step on.
    log: Log | None = None
    # The last steps, where those are not in `log`.
    end: Log | None = None
    # Its step is one of `end`, if there is one.
    opening: Opening | None = None


def trace(
    session: Session, solution: Solution, case: Case, *, keeps_any_end: bool = False
) -> Trace:
    """A long run's end is recorded if it failed, or with `keeps_any_end`."""
    with _recorder(session, RECORDING_SECONDS) as runner:
        logged = runner.run(solution, case, Run(probe="log"))
        future = session.load(solution).runner.call(case)
        if not (loaded := session.loaded()).passed:
            return Trace(solution, case, loaded)
        session.key.answer_typed(case)
        finding = session.judge(case, future.outcome())
        log = logged.outcome().facts.get("log")
    if not log:
        return Trace(solution, case, finding)
    opening = find_opening(log, finding)
    # A loop that is still running at the cut may end, and a later one be the endless one.
    is_settled = opening.kind != "long_loop" if opening else finding.passed and not keeps_any_end
    end = None
    if log["cut"] and not is_settled:
        with _recorder(session, SKIPPING_SECONDS) as runner:

            def record(skipped: int) -> Log | None:
                runner.load(solution)
                request = Run(probe="log", skipped_steps=skipped)
                return runner.call(case, request).outcome().facts.get("log")

            end = _end(record, count_steps(log), finding)
        opening = find_opening(end, finding) if end else opening
    if opening and opening.kind == "repeat":
        _cut_after_a_round(end or log)
    return Trace(solution, case, finding, log, end, opening)


def _recorder(session: Session, seconds: float) -> Runner:
    limits = limits_for(session.problem, seconds)
    return Runner(session.problem, limits, instrumented=True, traced=True)


def _end(record: Record, recorded: int, finding: Finding) -> Log | None:
    """One run counts the steps, and another records the last of them."""
    has_failed_end = not finding.passed and not is_endless(finding)
    counted = record(MAX_STEPS_TO_A_FAILURE if has_failed_end else MAX_STEPS_TO_AN_END)
    if not counted or (counted["cut"] and not is_endless(finding)):
        return None
    if counted["cut"]:
        return counted
    total = count_steps(counted)
    for length in (max(MIN_END_LENGTH, recorded // END_SHARE), MIN_END_LENGTH):
        end = record(max(recorded, total - length))
        if end and end["events"] and not end["cut"]:
            return end
    return None


def _cut_after_a_round(log: Log) -> None:
    """The steps that follow would only say the same again."""
    if repeat := endless.find_repeat(log):
        del log["events"][2 * repeat.again - repeat.first + 1 :]
