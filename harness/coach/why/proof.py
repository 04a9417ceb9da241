"""Whether an edited solution really is fixed."""

from collections.abc import Sequence
from typing import Literal

from harness.catalogue.solutions import Solution
from harness.coach.explain import explain
from harness.coach.why.experiments import TYPICAL_STEPS, Experiments, effects_of
from harness.judge.check import check
from harness.judge.report import Finding
from harness.judge.session import Session
from harness.problem.case import Case
from harness.problem.suite import random_cases
from harness.worker.events import Log

FRESH_SEED = 2
# A whole check does not count the solution's steps, so it is charged this many for them.
CHECK_STEPS = 3_000_000
# A fix that leaves less than this share of the learner's lines at work has replaced their idea.
MIN_KEPT_AT_WORK = 0.6
SAFE_SHARE = 1 / 2
# "slow" is accepted, with that note. "too slow" is right on all but large inputs.
Proof = Literal["fixed", "slow", "too slow", "refused"]


def edited(source: str) -> Solution:
    return Solution("yours", source, sandboxed=True)


def refutation(experiments: Experiments, source: str) -> Case | None:
    """Returns a small case that the source fails, and leaves all long work to `prove`."""
    small = experiments.small
    failure, _ = _first_failure(experiments, experiments.budgeted, edited(source), small)
    if not failure:
        return None
    is_long_work = failure.outcome.status == "stopped" and failure.case in small[len(small) // 2 :]
    return None if is_long_work else failure.case or small[0]


def prove(experiments: Experiments, solution: Solution) -> Proof:
    kata, session = experiments.kata, experiments.session
    if not _keeps_the_idea(experiments, solution):
        return "refused"
    report = explain(kata, check(session, solution, shrink_steps=0), session)
    experiments.search_budget.spent += CHECK_STEPS
    _charge(experiments, session, report.answered)
    notes = {note.code for note in report.notes}
    if report.verdict == "time_limit" and report.finding and report.finding.case:
        return "too slow" if report.finding.case.worst else "refused"
    if report.verdict != "accepted" or "lookup_table" in notes:
        return "refused"
    fresh = session.key.usable(list(random_cases(kata, FRESH_SEED, 2 * kata.random_cases)))
    failure, passed = _first_failure(experiments, session, solution, fresh)
    # Outside the sandbox, an effect that the edit has switched on would really happen.
    effects = effects_of([*report.answered, *passed])
    if failure or (effects and not effects <= experiments.effects):
        return "refused"
    if "slow" not in notes:
        return "fixed"
    # Near the limit, the next check could refuse it.
    longest = max(finding.outcome.seconds for finding in report.answered)
    return "slow" if longest < SAFE_SHARE * kata.time_limit else "too slow"


def _first_failure(
    experiments: Experiments, session: Session, solution: Solution, cases: Sequence[Case]
) -> tuple[Finding | None, list[Finding]]:
    """Returns the failure, if there is one, and the findings that passed before it."""
    passed: list[Finding] = []
    failure = session.first_failure(solution, cases, passed.append)
    _charge(experiments, session, [*passed, failure] if failure else passed)
    return failure, passed


def _charge(experiments: Experiments, session: Session, findings: Sequence[Finding]) -> None:
    for finding in findings:
        experiments.search_budget.charge_text(finding.case.text if finding.case else "")
        experiments.search_budget.charge_run(finding.outcome, session.limits)


def _keeps_the_idea(experiments: Experiments, solution: Solution) -> bool:
    before = _sites_run(experiments.typical_logs)
    after = _sites_run(experiments.logs(solution, experiments.typical, TYPICAL_STEPS))
    return len(after) >= MIN_KEPT_AT_WORK * len(before)


def _sites_run(logs: list[Log | None]) -> set[int]:
    return {event["site"] for log in logs if log for event in log["events"]}
