"""The store during one transaction, in which the time stands still.

A wrong clock must do no lasting harm. One that has slipped back a little is held at the latest
stored time, so that rows keep their order. Rows from further in the future are left as they are,
but read as if they had happened just before that was first noticed.
"""

import math
import sqlite3
from collections.abc import Sequence
from typing import Any, TypeVar

from harness.practice.store.rows import (
    TABLES,
    Answer,
    Attempt,
    DrillRow,
    Event,
    EventKind,
    MockRow,
    Review,
    column_of,
)

SMALL_SLIP, TICK = 15 * 60, 0.001
_MADE_HERE = "manner != 'imported'"
_PASSED = f"verdict = 'accepted' AND manner != 'examples' AND {_MADE_HERE}"
_WORK = f"verdict IS NOT 'not_started' AND {_MADE_HERE}"
# A file that does not load is a typing slip.
_FAILED = "verdict NOT IN ('accepted', 'load_error', 'not_started', 'not_judged')"
Row = TypeVar("Row", Attempt, Event, Review, MockRow, DrillRow, Answer)


class Records:
    def __init__(self, connection: sqlite3.Connection, now: float, *, write: bool) -> None:
        self._sql, self.now = connection.execute, now
        self._time, self._horizon = "time", now + SMALL_SLIP
        latest, last_sound = self._latest(math.inf), self._latest(self._horizon)
        self.now = max(now, last_sound + TICK)
        self.has_future = latest > self._horizon
        if self.has_future:
            known, _, noticed = self.state("wrong clock").partition(" ")
            if known != repr(latest):
                noticed = repr(self.now)
                if write:
                    self.set_state("wrong clock", f"{latest!r} {noticed}")
            # Dividing keeps their order, within the second before.
            at = min(float(noticed), self.now)
            self._time = (
                f"(CASE WHEN time > {self._horizon} THEN {at} - 1 + (time - {at}) / 1e10 ELSE "
                "time END)"
            )

    def _latest(self, until: float) -> float:
        tables = "attempts", "events", "drills", "answers"
        queries = (f"SELECT max(time) FROM {table} WHERE time <= ?" for table in tables)
        return max(self._value(query, until) or 0.0 for query in queries)

    def _value(self, query: str, *values: object) -> Any:
        row = self._sql(query, values).fetchone()
        return row[0] if row else None

    def _rows(
        self,
        kind: type[Row],
        where: str = "1",
        *values: object,
        order: str = "",
        stored: bool = False,
    ) -> list[Row]:
        time = "time" if stored else self._time
        columns = [time if name == "time" else column_of(name) for name in kind._fields]
        order = order or ("started" if kind is MockRow else f"{self._time}, rowid")
        query = f"SELECT {', '.join(columns)} FROM {TABLES[kind]} WHERE {where} ORDER BY {order}"
        return [kind(*row) for row in self._sql(query, values)]

    def add(self, row: Row, **more: object) -> int:
        columns = {column_of(name): value for name, value in row._asdict().items()} | more
        query = (
            f"INSERT INTO {TABLES[type(row)]} ({', '.join(columns)}) VALUES "
            f"({', '.join('?' * len(columns))})"
        )
        return self._sql(query, tuple(columns.values())).lastrowid or 0

    def as_stored(self, kind: type[Row]) -> list[Row]:
        """Every row, with its time as it was written."""
        return self._rows(kind, stored=True)

    def state(self, name: str) -> str:
        return str(self._value("SELECT value FROM places WHERE name = ?", name) or "")

    def set_state(self, name: str, value: str) -> None:
        if self.state(name) != value:
            self._sql("INSERT OR REPLACE INTO places (name, value) VALUES (?, ?)", (name, value))

    def attempts(
        self, kata: str | None = None, since: float = 0, until: float = math.inf
    ) -> list[Attempt]:
        """Returns those that were made here."""
        within = f"{self._time} BETWEEN ? AND ? AND {_MADE_HERE}"
        if kata:
            return self._rows(Attempt, f"kata = ? AND {within}", kata, since, until)
        return self._rows(Attempt, within, since, until)

    def all_attempts(self, kata: str | None = None) -> list[Attempt]:
        """Returns the imported ones too."""
        return self._rows(Attempt, "kata = ?", kata) if kata else self._rows(Attempt)

    def imported(self, kata: str) -> list[Attempt]:
        return self._rows(Attempt, f"kata = ? AND NOT {_MADE_HERE}", kata)

    def last_imported_verdicts(self) -> dict[str, str]:
        # With max(), SQLite takes the other columns from the row that has the maximum.
        query = """SELECT kata, verdict, max(time) FROM attempts
            WHERE manner = 'imported' AND verdict IS NOT NULL GROUP BY kata"""
        return {kata: verdict for kata, verdict, _ in self._sql(query)}

    def set_verdict(self, attempt: Attempt) -> None:
        query = "UPDATE attempts SET verdict = ?, notes = ?, mistake = ? WHERE id = ?"
        self._sql(query, (attempt.verdict, attempt.notes, attempt.mistake, attempt.id))

    def attempt(self, attempt: int) -> Attempt | None:
        return self._last_attempt("id = ?", attempt)

    def last_attempt(self, kata: str) -> Attempt | None:
        return self._last_attempt(f"kata = ? AND {_MADE_HERE}", kata)

    def last_pass(self, kata: str) -> Attempt | None:
        return self._last_attempt(f"kata = ? AND {_PASSED} AND manner != 'repeat'", kata)

    def last_work(self, kata: str, before: float = math.inf) -> Attempt | None:
        """Returns the last check or draft that was more than the stub."""
        return self._last_attempt(f"kata = ? AND {_WORK} AND {self._time} <= ?", kata, before)

    def _last_attempt(self, where: str, *values: object) -> Attempt | None:
        rows = self._rows(Attempt, where, *values, order=f"{self._time} DESC, id DESC LIMIT 1")
        return rows[0] if rows else None

    def source(self, attempt: int | None) -> bytes | None:
        source = self._value("SELECT source FROM attempts WHERE id = ?", attempt)
        return None if source is None else bytes(source)

    def failed_versions(self, kata: str, since: float, until: float, modes: Sequence[str]) -> int:
        """How many different files failed."""
        query = f"""SELECT count(DISTINCT source) FROM attempts WHERE kata = ?
            AND {self._time} BETWEEN ? AND ? AND {_FAILED}
            AND manner IN ({", ".join("?" * len(modes))})"""
        return int(self._value(query, kata, since, until, *modes))

    def last_passes(self) -> dict[str, float]:
        """A repeat of the old solution ends a sitting too, but alone it solves nothing."""
        passes = self._last_by_kata("attempts", _PASSED, having="sum(manner != 'repeat')")
        withdrawn = self.last_events("withdrawn")
        return {kata: time for kata, time in passes.items() if time > withdrawn.get(kata, 0)}

    def last_tries(self) -> dict[str, float]:
        """A draft is no try: it may be the old solution, kept from a conflict."""
        return self._last_by_kata("attempts", f"{_WORK} AND verdict IS NOT NULL")

    def last_events(self, *kinds: EventKind) -> dict[str, float]:
        return self._last_by_kata("events", f"kind IN ({', '.join('?' * len(kinds))})", *kinds)

    def _last_by_kata(
        self, table: str, where: str, *values: object, having: str = "1"
    ) -> dict[str, float]:
        query = f"SELECT kata, max({self._time}) FROM {table} WHERE {where} GROUP BY kata"
        return dict(self._sql(f"{query} HAVING {having}", values))

    def check_times(self, since: float) -> list[float]:
        query = f"""SELECT {self._time} FROM attempts
            WHERE {self._time} >= ? AND verdict IS NOT NULL AND {_MADE_HERE}"""
        return [time for (time,) in self._sql(query, (since,))]

    def mistakes(self) -> list[Attempt]:
        return self._rows(Attempt, "mistake != ''")

    def events(self, kata: str, *kinds: EventKind) -> list[Event]:
        where = f"kata = ? AND kind IN ({', '.join('?' * len(kinds))})"
        return self._rows(Event, where, kata, *kinds)

    def reviews(self, kata: str | None = None) -> list[Review]:
        return self._rows(Review, "kata = ?", kata) if kata else self._rows(Review)

    def last_reviews(self) -> dict[str, Review]:
        # With max(), SQLite takes the other columns from the row that has the maximum.
        columns = [f"max({self._time})" if name == "time" else name for name in Review._fields]
        return {
            row[0]: Review(*row)
            for row in self._sql(f"SELECT {', '.join(columns)} FROM reviews GROUP BY kata")
        }

    def misdated_katas(self) -> list[str]:
        """Those with a review from the future, whose stored due dates are not to be trusted."""
        query = "SELECT DISTINCT kata FROM reviews WHERE time > ?"
        return [kata for (kata,) in self._sql(query, (self._horizon,))] if self.has_future else []

    def reschedule(self, review: Review) -> None:
        query = "UPDATE reviews SET due = ?, stability = ?, difficulty = ? WHERE id = ?"
        self._sql(query, (review.due, review.stability, review.difficulty, review.id))

    def drills(self) -> list[DrillRow]:
        return self._rows(DrillRow)

    def answers(self, kata: str, since: float, until: float) -> list[Answer]:
        return self._rows(Answer, f"kata = ? AND {self._time} BETWEEN ? AND ?", kata, since, until)

    def next_mock_start(self, after: float) -> float:
        return self._value("SELECT min(started) FROM mocks WHERE started > ?", after) or math.inf

    def open_mock(self) -> MockRow | None:
        return next(iter(self._rows(MockRow, "ended IS NULL")), None)

    def ended_mocks(self, count: int) -> list[MockRow]:
        return self._rows(MockRow, "ended IS NOT NULL", order=f"started DESC LIMIT {count:d}")[::-1]

    def mock_lengths(self) -> list[tuple[float, float]]:
        """Returns each mock's start and its seconds. One that runs counts to its deadline."""
        query = "SELECT started, min(coalesce(ended, deadline), deadline) - started FROM mocks"
        return list(self._sql(query))

    def remove_events(self, kata: str, kind: EventKind) -> None:
        self._sql("DELETE FROM events WHERE kata = ? AND kind = ?", (kata, kind))

    def end_mock(self, ended: float) -> None:
        self._sql("UPDATE mocks SET ended = ? WHERE ended IS NULL", (ended,))
