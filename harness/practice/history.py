"""Attempts, and the help that was taken on the way to them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from harness.practice import workspace
from harness.practice.store import Records, Store
from harness.practice.workspace import Workspace
from harness.problem import stub
from harness.problem.definition import Kata
from harness.problem.teaching import Hints

Event = Literal["start", "reset", "hint", "reveal"]
# What happens this soon after a review, or before a fresh stub, is part of the same sitting.
SITTING_SECONDS = 8 * 3600


class Attempt(NamedTuple):
    id: int
    kata: str
    time: float
    verdict: str | None
    hints: int
    reveals: int


def local_time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds).astimezone()


def note_event(records: Records, kata: str, kind: Event) -> None:
    records.sql("INSERT INTO events VALUES (?, ?, ?)", (kata, records.now, kind))


def count_events(
    records: Records, kata: str, kind: Event, since: float, until: float | None = None
) -> int:
    query = "SELECT count(*) FROM events WHERE kata = ? AND kind = ? AND time BETWEEN ? AND ?"
    return int(records.sql(query, (kata, kind, since, until or records.now)).fetchone()[0])


def last_fresh_stub(records: Records, kata: str) -> float:
    query = "SELECT max(time) FROM events WHERE kata = ? AND kind IN ('start', 'reset')"
    return float(records.sql(query, (kata,)).fetchone()[0] or 0)


def sitting_start(records: Records, kata: str) -> float:
    """From when help and failures count. Reading the references after a pass does not."""
    (reviewed,) = records.sql("SELECT max(time) FROM reviews WHERE kata = ?", (kata,)).fetchone()
    if reviewed is None:
        return 0
    fresh = last_fresh_stub(records, kata)
    start = max(reviewed + SITTING_SECONDS, fresh - SITTING_SECONDS)
    return float(min(start, fresh) if fresh > reviewed else start)


def add_attempt(
    records: Records, kata: str, source: bytes, verdict: str | None, notes: Sequence[str] = ()
) -> int:
    since = sitting_start(records, kata)
    helped = (
        count_events(records, kata, "hint", since),
        count_events(records, kata, "reveal", since),
    )
    row = (kata, records.now, verdict, " ".join(notes), *helped, source)
    return (
        records.sql("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid or 0
    )


def attempts(records: Records, kata: str | None = None) -> list[Attempt]:
    query = f"SELECT {', '.join(Attempt._fields)} FROM attempts WHERE ? IN (kata, '') ORDER BY id"
    return [Attempt(*row) for row in records.sql(query, (kata or "",))]


def has_work(records: Records, kata: str) -> bool:
    query = "SELECT 1 FROM attempts WHERE kata = ? AND verdict IS NOT 'not_started' LIMIT 1"
    return bool(records.sql(query, (kata,)).fetchone())


def source_of(records: Records, attempt: int) -> bytes | None:
    row = records.sql("SELECT source FROM attempts WHERE id = ?", (attempt,)).fetchone()
    return bytes(row[0]) if row else None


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


def _keep(records: Records, kata: str, data: bytes) -> int:
    query = "SELECT id, source FROM attempts WHERE kata = ? ORDER BY time DESC LIMIT 1"
    last = records.sql(query, (kata,)).fetchone()
    return int(last[0]) if last and last[1] == data else add_attempt(records, kata, data, None)
