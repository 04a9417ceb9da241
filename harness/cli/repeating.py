"""Commands that repeat a case, safe to paste into a shell."""

import os
import re
import shlex
import sys
import tempfile
from pathlib import Path

from harness.problem.cases import Input
from harness.problem.definition import Kata
from harness.text import to_json

LONGEST_TYPED = 50


def quoted(word: str) -> str:
    if sys.platform == "win32":
        return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'
    return shlex.quote(word)


def file_option(file: Path | None) -> str:
    return f" --file {quoted(str(file))}" if file else ""


def input_words(kata: Kata, case: Input) -> str | None:
    """The input as arguments, through a temporary file when it is long."""
    values = [to_json(value) for value in kata.entry.shown(case.args).values()]
    typed = " ".join(map(quoted, values))
    # cmd and PowerShell do not agree on how to pass a quote.
    if len(typed) <= LONGEST_TYPED and not (sys.platform == "win32" and '"' in "".join(values)):
        return typed
    try:
        handle, path = tempfile.mkstemp(prefix="kata-", suffix=".txt")
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write("\n".join(values) + "\n")
    except OSError:
        return None
    return quoted(f"@{path}")
