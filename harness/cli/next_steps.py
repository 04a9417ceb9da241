"""Ends a screen with its next steps, as commands that are safe to paste into a shell."""

import os
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from harness.app.context import Context
from harness.app.results import THE_FILE, Step
from harness.cli import terminal
from harness.text import to_json

if TYPE_CHECKING:
    from harness.app.case_reports import CaseReport

MAX_TYPED_LENGTH = 50
TAKE_A_FILE = ("check", "run", "trace", "why", "compare")


def quoted(word: str) -> str:
    if sys.platform == "win32":
        return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'
    return shlex.quote(word)


def shown_path(path: Path) -> str:
    """A file of the workspace that we are in goes by its relative path."""
    is_near = path.is_absolute() and Path.cwd().is_relative_to(path.parent.parent)
    return os.path.relpath(path) if is_near else str(path)


def suggest(
    context: Context,
    steps: Sequence[Step],
    file: Path | None = None,
    case: "CaseReport | None" = None,
) -> None:
    """Commands that run code get `file` again, and those on the failure get the input of `case`."""
    texts = []
    for step in steps:
        judged = quoted(shown_path(file or context.workspace.file(step.kata)))
        words = [judged if word == THE_FILE else word for word in step.arguments]
        if step.on_failure:
            if not (
                typed := case
                and _input_words(case, f"{file or context.workspace.root} {step.kata}")
            ):
                continue
            words.append(typed)
        if file and step.action in TAKE_A_FILE:
            words += "--file", quoted(str(file))
        text = _command(step, step.kata, words)
        # A kata's number stands in for a name that would not fit.
        if len(f"Next: {text}") > terminal.width() and (
            listing := context.catalogue.listing(step.kata)
        ):
            text = _command(step, str(listing.number or step.kata), words)
        texts.append(text)
    terminal.next_step(*texts)


def _command(step: Step, kata: str, words: list[str]) -> str:
    command = " ".join(filter(None, ("kata", step.action, kata, *words)))
    first = f"{step.after} {shown_path(step.path)}" if step.path else step.after
    return f"{first}, then {command}" if first else command


def _input_words(case: "CaseReport", owner: str) -> str | None:
    """Returns the input as arguments. A long one goes through a file, one for each `owner`."""
    values = [to_json(argument.value) for argument in case.input.values()]
    typed = " ".join(map(quoted, values))
    # cmd and PowerShell do not agree on how to pass a quote.
    if len(typed) <= MAX_TYPED_LENGTH and not (sys.platform == "win32" and '"' in "".join(values)):
        return typed
    import tempfile
    import zlib

    try:
        path = Path(tempfile.gettempdir(), f"kata-{zlib.crc32(os.fsencode(owner)):08x}.txt")
        # Made anew, since in a shared folder the old name could be someone else's link.
        path.unlink(missing_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write("\n".join(values) + "\n")
    except OSError:
        return None
    return quoted(f"@{path}")
