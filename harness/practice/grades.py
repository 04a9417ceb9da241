"""Records a check, and grades a pass. The grade comes from what happened, not from a question."""

from datetime import date

from harness.practice import history, schedule
from harness.practice.history import SITTING_SECONDS
from harness.practice.store.records import Records
from harness.practice.store.rows import Attempt, Grade, Review
from harness.text import plural

MANY_FAILURES = 4
HARD_NOTES = {
    "slow": "it is slow",
    "lookup_table": "it looks the answers up",
    "request": "it goes against the statement",
}


def record_check(records: Records, attempt: Attempt, source: bytes) -> Review | None:
    """Keep the attempt. The first pass of a sitting is also a review, which is returned."""
    kata = attempt.kata
    _settle_old_reveal(records, kata)
    is_review = attempt.passed and _is_recalled(records, kata, source)
    history.add_attempt(records, attempt, source)
    if not is_review:
        return None
    grade, reason = _grade(records, attempt)
    seconds = history.seconds_so_far(records, kata)
    return schedule.add_review(
        records, Review(kata, records.now, grade, reason=reason, seconds=seconds)
    )


def is_left_revealed(
    revealed: float, last_pass: float, last_stub: float, last: Review | None
) -> bool:
    """Whether a reveal stood in for solving it, and no pass or review has come since."""
    if revealed <= max(last_pass, last.time + SITTING_SECONDS if last else 0):
        return False
    was_due = last is not None and date.fromisoformat(last.due) <= date.fromtimestamp(revealed)
    return not last_pass or last_pass < last_stub <= revealed or was_due


def _settle_old_reveal(records: Records, kata: str) -> None:
    """One from an earlier sitting was a lapse then, and says nothing of this sitting."""
    revealed = max(records.event_times(kata, "reveal"), default=0)
    if not revealed or records.now - revealed < SITTING_SECONDS:
        return
    passed, stubs = (
        records.last_attempt(kata, passed=True),
        records.event_times(kata, "start", "reset"),
    )
    last_stub = max((time for time in stubs if time <= revealed), default=0)
    if is_left_revealed(
        revealed, passed.time if passed else 0, last_stub, schedule.last_review(records, kata)
    ):
        schedule.add_review(records, Review(kata, revealed, "lapse", reason="you revealed it"))


def _is_recalled(records: Records, kata: str, source: bytes) -> bool:
    """Checking an old solution once more, or polishing it, proves no memory."""
    passed = records.last_attempt(kata, passed=True)
    if not passed or history.last_fresh_stub(records, kata) >= passed.time:
        return True
    return records.source(passed.id) != source and schedule.is_due(records, kata)


def _grade(records: Records, attempt: Attempt) -> tuple[Grade, str]:
    kata, since = attempt.kata, history.sitting_start(records, attempt.kata)
    if history.count_events(records, kata, "reveal", since):
        return "lapse", "you saw a reference or a fix first"
    reasons = [HARD_NOTES[code] for code in attempt.notes.split() if code in HARD_NOTES]
    if hints := history.count_events(records, kata, "hint", since):
        reasons.append(f"you took {plural(hints, 'hint')}")
    # A save under `--watch` is no claim to have finished.
    failures = records.failed_versions(kata, since, records.now, ("check", "submit"))
    if failures >= MANY_FAILURES:
        reasons.append(f"{failures} versions failed first")
    return ("hard", " and ".join(reasons)) if reasons else ("good", "you needed no help")
