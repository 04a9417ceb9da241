"""Notices each save of a solution. Polling works wherever notifications do not."""

import time
from pathlib import Path

from harness import files
from harness.app.context import Context
from harness.app.policy import Policy
from harness.app.solving.editing import is_autosave
from harness.app.submission import MAX_SOURCE_BYTES, Source, load
from harness.errors import BadInput

POLL_SECONDS = 0.008
# A save may leave the status as it was, so the file is read too. Not at each poll, since on
# Windows an open file can keep an editor from replacing it.
READ_SECONDS = 0.25
# How often the files of the other katas are looked at.
SCAN_SECONDS = 0.2
# An empty file is taken for a save only after this long.
EMPTY_SECONDS = 0.5


class Saves:
    """A save takes a moment, in which the file may be missing, empty or half written."""

    def __init__(self, context: Context, source: Source, *, follows: bool) -> None:
        """With `follows`, it moves to whichever of the learner's own files is saved last."""
        submission = load(context, source)
        self._context, self.is_own = submission.context, submission.is_recorded
        self.workspace, self._follows = self._context.workspace.root, follows and self.is_own
        self._save_times, self._scanned_at = self._context.workspace.save_times(), time.monotonic()
        self.kata, self.path = submission.kata.name, submission.path
        self._changed_at = self._read_at = time.monotonic()
        self._is_starting = True
        self._status: tuple[int, ...] = ()
        self._reported: tuple[tuple[int, ...], bytes | None] = (), None

    @property
    def source(self) -> Source:
        return Source(self.kata, file=None if self.is_own else self.path)

    def wait_for(self, kata: str) -> None:
        """Moves to this kata, and takes what its file holds now for no save."""
        self._watch(kata, self._context.workspace.file(kata))
        self._status = self._stat()
        self._reported = self._status, _read(self.path)
        self._save_times = self._context.workspace.save_times()

    def has_a_new_one(self) -> bool:
        now = time.monotonic()
        if self._follows and now - self._scanned_at > SCAN_SECONDS:
            self._scanned_at = now
            self._follow()
        if not (status := self._stat()):
            return False
        if status != self._status:
            self._status, self._changed_at = status, now
            return False
        is_settled = status[0] or now - self._changed_at > EMPTY_SECONDS
        was_just_read = status == self._reported[0] and now - self._read_at < READ_SECONDS
        if not is_settled or was_just_read:
            return False
        before, self._reported, self._read_at = self._reported, (status, _read(self.path)), now
        is_first, self._is_starting = self._is_starting, False
        return self._reported != before and (is_first or not self._is_autosave(self._reported[1]))

    def _is_autosave(self, data: bytes | None) -> bool:
        return self.is_own and data is not None and is_autosave(self._context, data)

    def _watch(self, kata: str, path: Path) -> None:
        self.kata, self.path = kata, path
        self._status, self._reported = (), ((), None)

    def _follow(self) -> None:
        workspace, catalogue = self._context.workspace, self._context.catalogue
        before, times = self._save_times, workspace.save_times()
        self._save_times = before | times
        saved = [name for name in times if times[name] != before.get(name)]
        for name in sorted(saved, key=times.__getitem__, reverse=True):
            if name == self.kata:
                return
            if catalogue.exists(name) and self._may_follow(name):
                return self._watch(name, workspace.file(name))

    def _may_follow(self, name: str) -> bool:
        """Not onto a stub, the page's own save, or into a mock, where each failure has a price."""
        workspace, mock = self._context.workspace, Policy.of(self._context).mock
        in_mock = [round_.kata for round_ in mock.rounds] if mock else []
        if name in in_mock and self.kata not in in_mock:
            return False
        is_work = workspace.has_work(self._context.catalogue, name)
        return is_work and not self._is_autosave(_read(workspace.file(name)))

    def _stat(self) -> tuple[int, ...]:
        try:
            found = self.path.stat()
        except OSError:
            return ()
        return found.st_size, found.st_mtime_ns, found.st_ino


def _read(path: Path) -> bytes | None:
    try:
        return files.read_bytes(path, MAX_SOURCE_BYTES)
    except BadInput:
        return None  # The check says why.
