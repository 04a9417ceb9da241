"""Keeps imported work in the store, once, however often it is imported."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from harness.importing.folders import Submission
from harness.importing.judging import Judgement
from harness.judge.report import Verdict
from harness.practice.store.records import Records
from harness.practice.store.rows import Attempt, Event


def _same_on_any_system(data: bytes | None) -> bytes:
    return (data or b"").replace(b"\r\n", b"\n")


def keep(records: Records, kata: str, submissions: Sequence[Submission]) -> int:
    """Adds those that are new, and returns their count. They go by text, since dates drift."""
    known = Counter(_same_on_any_system(records.source(old.id)) for old in records.imported(kata))
    added = 0
    for submission in submissions:
        text = _same_on_any_system(submission.data)
        known[text] -= 1
        if known[text] < 0:
            attempt = Attempt(kata, submission.time, None, mode="imported")
            records.add(attempt, source=submission.data)
            added += 1
    return added


def _attempt_of(records: Records, kata: str, submission: Submission) -> Attempt:
    """Of several with its text, the one that was judged, or else the latest."""
    text = _same_on_any_system(submission.data)
    alike = (
        old for old in records.imported(kata) if _same_on_any_system(records.source(old.id)) == text
    )
    return max(alike, key=lambda attempt: (attempt.verdict is not None, attempt.time))


def judgement_of(records: Records, kata: str, submission: Submission) -> Judgement | None:
    attempt = _attempt_of(records, kata, submission)
    if attempt.verdict is None:
        return None
    summary = records.state(f"imported failure {attempt.id}")
    return Judgement(
        cast(Verdict, attempt.verdict), attempt.notes.split(), attempt.mistake, summary
    )


def keep_judgement(records: Records, kata: str, submission: Submission, found: Judgement) -> None:
    attempt = _attempt_of(records, kata, submission)
    notes = " ".join(found.notes)
    records.set_verdict(attempt._replace(verdict=found.verdict, notes=notes, mistake=found.mistake))
    records.set_state(f"imported failure {attempt.id}", found.summary)


def mark_solved(records: Records, kata: str, time: float | None) -> bool:
    """Returns whether it was not marked before. With no `time`, it counts as solved now."""
    if records.events(kata, "solved"):
        return False
    records.add(Event(kata, min(time or records.now, records.now), "solved"))
    return True
