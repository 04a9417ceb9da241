"""The standard streams. Neither a plain console nor a reader that has gone can stop a command."""

import codecs
import errno
import io
import sys
from typing import Any, TextIO

_PLAIN = dict(zip("✓✗·×█░▓─│┌┐└┘├┤→●◐○µ−↑↩", "+x-x#.*-|++++++>*o.u-^<")) | {
    "≤": "<=",
    "…": "...",
    "²": "^2",
    "³": "^3",
    "ⁿ": "^n",
}
# Windows reports a closed pipe as an invalid argument.
_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL)


class _Forgiving(io.FileIO):
    error: OSError | None = None

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            self.error = self.error or error
            return len(data)


def _plain_instead(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end]
    return "".join(_PLAIN.get(letter) or ascii(letter)[1:-1] for letter in text), error.end


def _prepared(stream: TextIO) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    if stream.isatty():
        stream.reconfigure(errors="kata")
        return stream
    raw = _Forgiving(stream.fileno(), "w", closefd=False)
    return io.TextIOWrapper(io.BufferedWriter(raw), stream.encoding, "kata", line_buffering=True)


def prepare() -> None:
    codecs.register_error("kata", _plain_instead)
    sys.stdout, sys.stderr = _prepared(sys.stdout), _prepared(sys.stderr)


def output_error() -> OSError | None:
    """Returns why stdout could not be written, if it could not."""
    return getattr(getattr(sys.stdout.buffer, "raw", None), "error", None)


def write_error() -> OSError | None:
    """Returns the same, unless its reader merely left, as `head` does."""
    error = output_error()
    return error if error and error.errno not in _READER_HAS_GONE else None
