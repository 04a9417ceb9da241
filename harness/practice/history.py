"""Attempts, and the help that was taken on the way to them."""

import math
from datetime import datetime

from harness.practice import workspace
from harness.practice.store.records import Records
from harness.practice.store.rows import Attempt, Event, EventKind, Review
from harness.practice.store.store import Store
from harness.practice.workspace import Workspace
from harness.problem import stub
from harness.problem.definition import Kata
from harness.problem.teaching import Hints

# What happens this soon after a review, or before a fresh stub, is part of the same sitting.
SITTING_SECONDS = 8 * 3600


def local_time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds).astimezone()


def note_event(records: Records, kata: str, kind: EventKind) -> None:
    records.add(Event(kata, records.now, kind))


def count_events(
    records: Records, kata: str, kind: EventKind, since: float, until: float = math.inf
) -> int:
    return sum(since <= time <= until for time in records.event_times(kata, kind))


def last_fresh_stub(records: Records, kata: str) -> float:
    return max(records.event_times(kata, "start", "reset"), default=0)


def sitting_start(records: Records, kata: str) -> float:
    """From when help and failures count. Reading the references after a pass does not."""
    if not (reviews := records.reviews(kata)):
        return 0
    reviewed, fresh = reviews[-1].time, last_fresh_stub(records, kata)
    start = max(reviewed + SITTING_SECONDS, fresh - SITTING_SECONDS)
    return min(start, fresh) if fresh > reviewed else start


def seconds_so_far(records: Records, kata: str) -> float:
    """Since this sitting's fresh stub or, where it had none, its first check."""
    since, fresh = records.now - SITTING_SECONDS, last_fresh_stub(records, kata)
    checks = (each.time for each in records.attempts(kata, since))
    return records.now - (fresh if fresh >= since else min(checks, default=records.now))


def add_attempt(records: Records, attempt: Attempt, source: bytes) -> int:
    kata, since = attempt.kata, sitting_start(records, attempt.kata)
    hints, reveals = (
        count_events(records, kata, "hint", since),
        count_events(records, kata, "reveal", since),
    )
    return records.add(attempt._replace(hints=hints, reveals=reveals), source=source)


def with_reviews(records: Records, kata: str | None) -> list[tuple[Attempt, Review | None]]:
    """Each attempt, with its review if it is a pass that counted."""
    reviews = {(each.kata, each.time): each for each in records.reviews(kata)}
    return [
        (each, reviews.get((each.kata, each.time)) if each.passed else None)
        for each in records.attempts(kata)
    ]


def hints_shown(records: Records, kata: str) -> int:
    return int(records.place(f"hints {kata}") or 0)


def take_hint(records: Records, kata: Kata, rung: int | None = None) -> int:
    """Give the rung to show: the one asked for, or else the next, if one is left."""
    reached = hints_shown(records, kata.name)
    rung = rung or min(reached + 1, len(Hints._fields))
    records.set_place(f"hints {kata.name}", str(max(reached, rung)))
    note_event(records, kata.name, "hint")
    return rung


def reset(store: Store, place: Workspace, kata: Kata) -> int | None:
    """Put the stub back. Gives the attempt that holds the old text, if there was any."""
    kept = None
    while not place.start(kata):
        data = workspace.read_bytes(place.file(kata.name), most=None)
        if data == stub.render(kata).encode():
            break
        # The copy is safely on disk before the file is touched.
        with store.open(write=True) as records:
            kept = _keep(records, kata.name, data)
        if place.put_stub_back(kata, data):
            break
    with store.open(write=True) as records:
        note_event(records, kata.name, "reset")
        records.set_place("kata", kata.name)
        records.set_place(f"hints {kata.name}", "")
        records.set_place(f"failure {kata.name}", "")
    return kept


def _keep(records: Records, kata: str, data: bytes) -> int | None:
    last = records.last_attempt(kata)
    if last and records.source(last.id) == data:
        return last.id
    return add_attempt(records, Attempt(kata, records.now, None), data)
