"""`note`: the learner's own notes on a kata."""

import contextlib
import os
import re
from pathlib import Path
from typing import NamedTuple

from harness.app.context import Context
from harness.app.policy import Policy, charge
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
    if text and not Policy.of(context).allows("past_work", kata.name):
        charge(context, kata, "hint", "notes")
    path, steps = context.workspace.file(kata.name, ".md"), [Step("note", kata.name, ['"TEXT"'])]
    return NotesResult(kata.name, kata.title, path, text, steps)


def names_a_kata(context: Context, text: str) -> bool:
    """Whether all of the text is a kata's title, name or file. A note may merely mention one."""
    if text.endswith(".py") and os.path.isfile(text):
        return True
    with contextlib.suppress(BadInput):
        kata = context.kata(text)
        unnumbered = re.sub(rf"^\s*{kata.number}\.\s", "", text)
        return squeezed(unnumbered) in (squeezed(kata.title), squeezed(kata.name))
    return False
