"""Opens the store, and brings an older one up to date. docs/reference.md gives its format."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, count
from pathlib import Path

from harness.errors import BadInput
from harness.practice.store.migrations import VERSION, migrate
from harness.practice.store.records import Records

WAIT_SECONDS = 3.0
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


class StoreError(BadInput):
    """The store cannot be used. The text says what happened and what to do."""

    is_locked = False


class Store:
    def __init__(self, root: Path, clock: Callable[[], float] = time.time) -> None:
        self.path, self.clock = root / ".kata" / "history.db", clock

    @contextmanager
    def open(self, *, write: bool = False) -> Iterator[Records]:
        """All that is written inside it is kept, or none of it. Reading changes nothing."""
        try:
            with ExitStack() as stack:
                connection = self._for_writing(stack) if write else self._for_reading(stack)
                yield Records(connection, self.clock(), write=write)
                connection.commit()
        except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
            raise
        except (sqlite3.Error, OSError) as error:
            failure = StoreError(self._explain(error))
            failure.is_locked = _code_of(error) in _LOCKED
            raise failure from None

    def _for_reading(self, stack: ExitStack) -> sqlite3.Connection:
        connection = _connect(stack, self.path if self.path.exists() else ":memory:")
        connection.execute("BEGIN")
        if (version := self._version(connection)) == VERSION:
            return connection
        in_memory = _connect(stack, ":memory:")
        if version:
            connection.backup(in_memory)
        migrate(in_memory, version)
        return in_memory

    def _for_writing(self, stack: ExitStack) -> sqlite3.Connection:
        self.path.parent.mkdir(exist_ok=True)
        ignore = self.path.with_name(".gitignore")
        if not ignore.exists() or not ignore.stat().st_size:
            ignore.write_text("*\n", encoding="utf-8")
        connection = _connect(stack, self.path)
        connection.execute("BEGIN IMMEDIATE")
        if (version := self._version(connection)) < VERSION:
            if version:
                self._keep_copy(version)
            migrate(connection, version)
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise StoreError(
                f"{self.path} is from a newer kata (format {version}; this one reads "
                f"{VERSION}). It is untouched. Upgrade kata-harness to use it."
            )
        if version < 1 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it has no format version")
        return max(0, int(version))

    def _keep_copy(self, version: int) -> None:
        """The caller holds the lock for writing, so nothing changes meanwhile."""
        suffixes = chain([""], (f"-{number}" for number in count(2)))
        paths = (self.path.with_name(f"history.v{version}{suffix}.db") for suffix in suffixes)
        kept, draft = (
            next(path for path in paths if not path.exists()),
            self.path.with_name("history.tmp"),
        )
        try:
            draft.unlink(missing_ok=True)
            with ExitStack() as stack:
                _connect(stack, self.path).backup(_connect(stack, draft))
            draft.replace(kept)
        finally:
            draft.unlink(missing_ok=True)

    def _explain(self, error: sqlite3.Error | OSError) -> str:
        code = _code_of(error)
        reason = error.strerror if isinstance(error, OSError) else error
        if code in _LOCKED:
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


def _code_of(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _connect(stack: ExitStack, path: Path | str) -> sqlite3.Connection:
    return stack.enter_context(closing(sqlite3.connect(path, timeout=WAIT_SECONDS)))
