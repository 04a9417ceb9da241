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
_lost: list[OSError] = []


class _Forgiving(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if self.fileno() == sys.stdout.fileno():
                _lost.append(error)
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


def output_is_lost() -> bool:
    return bool(_lost)


def write_error() -> OSError | None:
    """Why the output could not be written, unless its reader merely left, as `head` does."""
    return next((error for error in _lost if error.errno not in _READER_HAS_GONE), None)
