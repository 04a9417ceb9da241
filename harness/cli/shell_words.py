"""Words that are safe to paste into a shell."""

import os
import re
import shlex
import sys
from pathlib import Path

from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.text import to_json

LONGEST_TYPED = 50


def quoted(word: str) -> str:
    if sys.platform == "win32":
        return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'
    return shlex.quote(word)


def input_words(kata: Kata, case: Case, owner: Path) -> str | None:
    """The input as arguments. A long one goes through a file, which its `owner` uses again."""
    values = [to_json(value) for value in kata.entry.shown(case.args).values()]
    typed = " ".join(map(quoted, values))
    # cmd and PowerShell do not agree on how to pass a quote.
    if len(typed) <= LONGEST_TYPED and not (sys.platform == "win32" and '"' in "".join(values)):
        return typed
    import tempfile
    import zlib

    tag = zlib.crc32(os.fsencode(owner.resolve()) + kata.name.encode())
    try:
        path = Path(tempfile.gettempdir(), f"kata-{tag:08x}.txt")
        # Made anew, since in a shared folder the old name could be someone else's link.
        path.unlink(missing_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write("\n".join(values) + "\n")
    except OSError:
        return None
    return quoted(f"@{path}")
