"""Attempts, and the sittings that they belong to."""

from datetime import datetime

from harness import files
from harness.practice.help import help_taken
from harness.practice.store.records import Records
from harness.practice.store.rows import Attempt, Event, EventKind, Review
from harness.practice.store.store import Store
from harness.practice.workspace import Workspace
from harness.problem import stub
from harness.problem.definition import Kata

# What happens this soon after a review, or before a fresh stub, is part of the same sitting.
SITTING_SECONDS = 8 * 3600


def local_time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds).astimezone()


def add_event(records: Records, kata: str, kind: EventKind, detail: str = "") -> None:
    records.add(Event(kata, records.now, kind, detail))


def set_current(records: Records, kata: str, named_at: float) -> None:
    records.set_state("kata", kata)
    records.set_state("kata named at", repr(named_at))


def last_fresh_stub(records: Records, kata: str) -> float:
    return max((event.time for event in records.events(kata, "start", "reset")), default=0)


def sitting_start(records: Records, kata: str) -> float:
    """Returns when help and failures began to count. Reading after a pass does not count."""
    if not (reviews := records.reviews(kata)):
        return 0
    reviewed, fresh = reviews[-1].time, last_fresh_stub(records, kata)
    if fresh > reviewed:
        return min(max(reviewed + SITTING_SECONDS, fresh - SITTING_SECONDS), fresh)
    due = datetime.fromisoformat(reviews[-1].due).timestamp()
    return max(reviewed + SITTING_SECONDS, min(due, records.now - SITTING_SECONDS))


def seconds_so_far(records: Records, kata: str) -> float:
    """Returns the time since this sitting's fresh stub or, where it had none, its first check."""
    since, fresh = records.now - SITTING_SECONDS, last_fresh_stub(records, kata)
    checks = (attempt.time for attempt in records.attempts(kata, since))
    return records.now - (fresh if fresh >= since else min(checks, default=records.now))


def add_attempt(records: Records, attempt: Attempt, source: bytes) -> int:
    taken = help_taken(records, attempt.kata, sitting_start(records, attempt.kata))
    attempt = attempt._replace(hints=taken["hint"], whys=taken["why"], reveals=taken["reveal"])
    return records.add(attempt, source=source)


def with_reviews(records: Records, kata: str | None) -> list[tuple[Attempt, Review | None]]:
    """Returns each attempt, with its review if it is a pass that counted."""
    reviews = {(review.kata, review.time): review for review in records.reviews(kata)}
    return [
        (attempt, reviews.get((attempt.kata, attempt.time)) if attempt.passed else None)
        for attempt in records.all_attempts(kata)
    ]


def is_a_solution(records: Records, attempt: Attempt) -> bool:
    """A draft that was kept after a pass, and before the stub came back, is that pass polished."""
    if attempt.mode == "imported":
        return True
    if attempt.verdict is not None:
        return attempt.verdict == "accepted" and attempt.mode != "examples"
    passed = records.last_pass(attempt.kata)
    return bool(passed and passed.time < attempt.time <= last_fresh_stub(records, attempt.kata))


def reset(
    store: Store, workspace: Workspace, kata: Kata, *, with_constraints: bool = True
) -> int | None:
    """Puts the stub back. Returns the attempt that holds the old text, if there was any."""
    kept, path = None, workspace.file(kata.name)
    fresh = stub.render(kata, with_constraints=with_constraints).encode()
    while (
        not workspace.start(kata, with_constraints=with_constraints)
        and (old := files.read_bytes(path)) != fresh
    ):
        # The copy is safely on disk before the file is touched.
        with store.open(write=True) as records:
            kept = keep_draft(records, kata.name, old)
        files.write(path, fresh, replacing=old)
    with store.open(write=True) as records:
        add_event(records, kata.name, "reset")
        set_current(records, kata.name, records.now)
        records.set_state(f"hints {kata.name}", "")
        records.set_state(f"failure {kata.name}", "")
    return kept


def keep_draft(records: Records, kata: str, data: bytes) -> int | None:
    """Returns the attempt that holds this text, which is the last one if that has it already."""
    last = records.last_attempt(kata)
    if last and records.source(last.id) == data:
        return last.id
    return add_attempt(records, Attempt(kata, records.now, None), data)
