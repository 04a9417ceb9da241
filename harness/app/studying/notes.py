"""`note`: the learner's own notes on a kata."""

import contextlib
import re
from pathlib import Path
from typing import NamedTuple

from harness.app.context import Context
from harness.app.results import Step
from harness.catalogue.names import squeezed
from harness.errors import BadInput
from harness.practice import kata_files


class NotesResult(NamedTuple):
    kata: str
    title: str
    path: Path
    # All of them, or None where one was just added.
    text: str | None
    steps: list[Step]


def add_note(context: Context, name: str | None, text: str) -> NotesResult:
    kata = context.kata(name)
    if not text.strip():
        raise BadInput("The note is empty.")
    kata_files.add_note(context.workspace, kata.name, text, context.today())
    path, steps = context.workspace.file(kata.name, ".md"), [Step("note", kata.name), Step("next")]
    return NotesResult(kata.name, kata.title, path, None, steps)


def read_notes(context: Context, name: str | None) -> NotesResult:
    kata = context.kata(name)
    text = kata_files.read_notes(context.workspace, kata.name)
    path, steps = context.workspace.file(kata.name, ".md"), [Step("note", kata.name, ['"TEXT"'])]
    return NotesResult(kata.name, kata.title, path, text, steps)


def is_a_title(context: Context, text: str) -> bool:
    """Whether all of the text is a kata's title or name. A note may merely mention one."""
    with contextlib.suppress(BadInput):
        kata = context.kata(text)
        unnumbered = re.sub(rf"^\s*{kata.number}\.\s", "", text)
        return squeezed(unnumbered) in (squeezed(kata.title), squeezed(kata.name))
    return False
