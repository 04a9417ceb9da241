"""Notices each save of a solution. Polling one file works wherever notifications do not."""

import time

from harness import files
from harness.app.context import Context
from harness.app.submission import MAX_SOURCE_BYTES, Source, load
from harness.errors import BadInput

POLL_SECONDS = 0.008
# A save may leave the status as it was, so the file is read too. Not at each poll, since on
# Windows an open file can keep an editor from replacing it.
READ_SECONDS = 0.25
# An empty file is taken for a save only after this long.
EMPTY_SECONDS = 0.5


class Saves:
    """A save takes a moment, in which the file may be missing, empty or half written."""

    def __init__(self, context: Context, source: Source) -> None:
        submission = load(context, source)
        # It stays on this kata, whichever is saved later.
        self.source = source._replace(kata=source.kata or submission.kata.name)
        self.path, self.workspace = submission.path, submission.context.workspace.root
        self._changed_at = self._read_at = time.monotonic()
        self._status: tuple[int, ...] = ()
        self._reported: tuple[tuple[int, ...], bytes | None] = (), None

    def has_a_new_one(self) -> bool:
        now = time.monotonic()
        try:
            found = self.path.stat()
        except OSError:
            return False
        status = found.st_mtime_ns, found.st_size, found.st_ino
        if status != self._status:
            self._status, self._changed_at = status, now
            return False
        is_settled = found.st_size or now - self._changed_at > EMPTY_SECONDS
        was_just_read = status == self._reported[0] and now - self._read_at < READ_SECONDS
        if not is_settled or was_just_read:
            return False
        before, self._reported, self._read_at = self._reported, (status, self._read()), now
        return self._reported != before

    def _read(self) -> bytes | None:
        try:
            return files.read_bytes(self.path, MAX_SOURCE_BYTES)
        except BadInput:
            return None  # The check says why.
