"""The one SQLite file that holds all stored state. docs/reference.md gives its format."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

VERSION = 1
WAIT_SECONDS = 3.0
# Times are seconds since 1970. Rows are only ever added, except in `places` and `mocks`.
SCHEMA = (
    """CREATE TABLE attempts (
        id INTEGER PRIMARY KEY, kata TEXT NOT NULL, time REAL NOT NULL, verdict TEXT,
        notes TEXT NOT NULL, hints INTEGER NOT NULL, reveals INTEGER NOT NULL,
        source BLOB NOT NULL)""",
    "CREATE INDEX attempts_by_kata ON attempts (kata, time, verdict)",
    "CREATE TABLE events (kata TEXT NOT NULL, time REAL NOT NULL, kind TEXT NOT NULL)",
    "CREATE INDEX events_by_kata ON events (kata, kind, time)",
    """CREATE TABLE reviews (
        id INTEGER PRIMARY KEY, kata TEXT NOT NULL, time REAL NOT NULL, grade TEXT NOT NULL,
        due TEXT NOT NULL, stability REAL NOT NULL, difficulty REAL NOT NULL)""",
    "CREATE INDEX reviews_by_kata ON reviews (kata)",
    "CREATE TABLE places (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE mocks (
        id INTEGER PRIMARY KEY, katas TEXT NOT NULL, started REAL NOT NULL,
        deadline REAL NOT NULL, ended REAL)""",
)


class StoreError(Exception):
    """The store cannot be used. The text says what happened and what to do."""


class Records:
    """The store during one transaction, in which the time stands still."""

    def __init__(self, connection: sqlite3.Connection, now: float) -> None:
        self.sql, self.now = connection.execute, now

    def place(self, name: str) -> str:
        row = self.sql("SELECT value FROM places WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else ""

    def set_place(self, name: str, value: str) -> None:
        if self.place(name) != value:
            self.sql("INSERT OR REPLACE INTO places VALUES (?, ?)", (name, value))


class Store:
    def __init__(self, root: Path, clock: Callable[[], float] = time.time) -> None:
        self.path, self.clock = root / ".kata" / "history.db", clock

    @contextmanager
    def open(self, *, write: bool = False) -> Iterator[Records]:
        """All that is written inside it is kept, or none of it. Reading creates nothing."""
        try:
            with closing(self._connect(write)) as connection:
                yield Records(connection, self.clock())
                connection.commit()
        except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
            raise
        except (sqlite3.Error, OSError) as error:
            raise StoreError(self._explain(error)) from None

    def _connect(self, write: bool) -> sqlite3.Connection:
        if write:
            self.path.parent.mkdir(exist_ok=True)
            if (
                not (ignore := self.path.with_name(".gitignore")).exists()
                or not ignore.stat().st_size
            ):
                ignore.write_text("*\n", encoding="utf-8")
        on_disk = write or self.path.exists()
        connection = sqlite3.connect(self.path if on_disk else ":memory:", timeout=WAIT_SECONDS)
        try:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise StoreError(
                    f"{self.path} is from a newer kata (format {version}; this one reads "
                    f"{VERSION}). It is untouched. Upgrade kata-harness to use it."
                )
            if version < VERSION:
                if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                    raise sqlite3.DatabaseError("it has no format version")
                if on_disk and not write:
                    # Another process is just creating it, so there is nothing to read yet.
                    connection.close()
                    connection = sqlite3.connect(":memory:")
                for statement in (*SCHEMA, f"PRAGMA user_version = {VERSION}"):
                    connection.execute(statement)
        except BaseException:
            connection.close()
            raise
        return connection

    def _explain(self, error: sqlite3.Error | OSError) -> str:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        reason = error.strerror if isinstance(error, OSError) else error
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return f"{self.path} is locked by another program. Close that, and try again."
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            return f"{self.path} cannot be written ({reason}). Is the disk full? Free some space."
        if isinstance(error, OSError) or code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
            return (
                f"{self.path} cannot be written ({reason}). Check that it and its folder are "
                "not read-only, and that the disk has room."
            )
        return (
            f"{self.path} is damaged ({reason}). It is untouched. Restore it from a backup, or "
            "move it aside to start a new history."
        )
