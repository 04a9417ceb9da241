"""Whether an edited solution really is mended."""

from harness.catalogue.solutions import Solution
from harness.coach.explain import explain
from harness.coach.why.inquiry import Inquiry, effects_of
from harness.judge.check import check
from harness.problem.case import Case
from harness.problem.suite import random_cases
from harness.worker.events import Log

FRESH_SEED = 2
# A fix that leaves less than this share of the learner's lines at work has replaced their idea.
MIN_KEPT_AT_WORK = 0.6
DISQUALIFYING_NOTES = {"slow", "lookup_table"}


def edited(source: str) -> Solution:
    return Solution("yours", source, sandboxed=True)


def refutation(inquiry: Inquiry, source: str) -> Case | None:
    """A small case that it fails. This is quick, and leaves long work to `is_mended`."""
    small = inquiry.small
    failure = inquiry.budgeted.first_failure(edited(source), small)
    if not failure:
        return None
    is_long_work = failure.outcome.status == "stopped" and failure.case in small[len(small) // 2 :]
    return None if is_long_work else failure.case or small[0]


def is_mended(inquiry: Inquiry, solution: Solution) -> bool:
    kata, session = inquiry.kata, inquiry.session
    if not _keeps_the_idea(inquiry, solution):
        return False
    report = explain(kata, check(session, solution, shrink_seconds=0), session)
    if report.verdict != "accepted" or DISQUALIFYING_NOTES & {note.code for note in report.notes}:
        return False
    fresh = session.key.usable(list(random_cases(kata, FRESH_SEED, 2 * kata.random_cases)))
    passed = list(report.answered)
    if session.first_failure(solution, fresh, passed.append):
        return False
    # Outside the sandbox, an effect that the edit has switched on would really happen.
    effects = effects_of(passed)
    return not effects or effects <= inquiry.effects


def _keeps_the_idea(inquiry: Inquiry, solution: Solution) -> bool:
    before = _sites_run(inquiry.typical_logs)
    after = _sites_run(inquiry.logs(solution, inquiry.typical))
    return len(after) >= MIN_KEPT_AT_WORK * len(before)


def _sites_run(logs: list[Log | None]) -> set[int]:
    return {event["site"] for log in logs if log for event in log["events"]}
