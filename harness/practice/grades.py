"""Records a check, and grades a pass. The grade comes from what happened, not from a question."""

import codecs
from datetime import date

from harness.practice import history, schedule
from harness.practice.help import help_taken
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


def record_check(
    records: Records, attempt: Attempt, source: bytes
) -> tuple[Attempt, Review | None]:
    """Returns the attempt as it is kept, and its review if it is the first pass of a sitting."""
    kata = attempt.kata
    _settle_old_reveal(records, kata)
    if attempt.passed and is_old_solution(records, kata, source):
        attempt = attempt._replace(mode="repeat")
    is_review = attempt.passed and _is_recalled(records, kata, source)
    history.add_attempt(records, attempt, source)
    if not is_review:
        return attempt, None
    grade, reason = _grade(records, attempt)
    seconds = history.seconds_so_far(records, kata)
    review = Review(kata, records.now, grade, reason=reason, seconds=seconds)
    return attempt, schedule.add_review(records, review)


def is_left_revealed(
    revealed: float, last_pass: float | None, last_stub: float, last: Review | None
) -> bool:
    """Whether a reveal stood in for solving it, and no pass or review has come since."""
    if revealed <= max(last_pass or 0, last.time + SITTING_SECONDS if last else 0):
        return False
    was_due = last is not None and date.fromisoformat(last.due) <= date.fromtimestamp(revealed)
    if last_pass is None or was_due:
        return True
    return last_pass < last_stub <= revealed


def _settle_old_reveal(records: Records, kata: str) -> None:
    """A reveal in an earlier sitting was a lapse then, and says nothing of this sitting."""
    revealed = max((event.time for event in records.events(kata, "reveal")), default=None)
    if revealed is None or records.now - revealed < SITTING_SECONDS:
        return
    passed, review = records.last_pass(kata), schedule.last_review(records, kata)
    stubs = (event.time for event in records.events(kata, "start", "reset"))
    last_stub = max((time for time in stubs if time <= revealed), default=0)
    if is_left_revealed(revealed, passed.time if passed else None, last_stub, review):
        schedule.add_review(records, Review(kata, revealed, "lapse", reason="you revealed it"))


def is_old_solution(records: Records, kata: str, source: bytes) -> bool:
    """Whether it was imported, or is what a fresh stub replaced, saved from a stale buffer."""
    fresh, passed = history.last_fresh_stub(records, kata), records.last_pass(kata)
    if passed and passed.time > fresh:
        return False
    mock = records.open_mock()
    is_a_test_of_memory = records.reviews(kata) or (mock and kata in mock.katas.split())
    earlier = (passed, records.last_work(kata, before=fresh)) if is_a_test_of_memory else ()
    imported = (attempt for attempt in records.imported(kata) if attempt.verdict == "accepted")
    return any(
        _has_source(records, attempt, source) for attempt in (*earlier, *imported) if attempt
    )


def _has_source(records: Records, attempt: Attempt, source: bytes) -> bool:
    return _kept_lines(records.source(attempt.id) or b"") == _kept_lines(source)


def _kept_lines(source: bytes) -> list[bytes]:
    """Leaves out what an editor may change as it saves: blank space, line endings and imports."""
    rows = (row.rstrip().expandtabs(4) for row in source.removeprefix(codecs.BOM_UTF8).splitlines())
    return [row for row in rows if row and not row.startswith((b"import ", b"from "))]


def _is_recalled(records: Records, kata: str, source: bytes) -> bool:
    """Checking an old solution once more, or polishing it, proves no memory."""
    passed = records.last_pass(kata)
    if not passed or history.last_fresh_stub(records, kata) >= passed.time:
        return True
    return not _has_source(records, passed, source) and schedule.is_due(records, kata)


def _grade(records: Records, attempt: Attempt) -> tuple[Grade, str]:
    kata, since = attempt.kata, history.sitting_start(records, attempt.kata)
    taken = help_taken(records, kata, since)
    if taken["reveal"]:
        return "lapse", "you saw a reference or a fix first"
    reasons = [HARD_NOTES[code] for code in attempt.notes.split() if code in HARD_NOTES]
    if taken["hint"]:
        reasons.append(f"you took {plural(taken['hint'], 'hint')}")
    if taken["why"]:
        reasons.append("you asked `why`")
    # A save under `--watch` is no claim to have finished.
    failures = records.failed_versions(kata, since, records.now, ("check", "submit"))
    if failures >= MANY_FAILURES:
        reasons.append(f"{failures} versions failed first")
    if reasons:
        return "hard", " and ".join(reasons)
    # The coach speaks unasked, so it lowers no grade.
    if any(earlier.mistake for earlier in records.attempts(kata, since)):
        return "good", "you took no hint, though a check named a mistake"
    return "good", "you needed no help"
