"""`note`."""

import re
from typing import Annotated

import typer

from harness.app.context import Context
from harness.app.studying.notes import add_note, names_a_kata, read_notes
from harness.cli.next_steps import shown_path, suggest
from harness.cli.screens.verdict import show_learner_notes
from harness.cli.terminal import heading, say
from harness.errors import BadInput


def note(
    context: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[KATA] [TEXT]", help="With no text, it shows the notes."),
    ] = None,
) -> None:
    """Add a note, which you see after your next pass."""
    kata, text = _split(context.obj, words or [])
    result = read_notes(context.obj, kata) if text is None else add_note(context.obj, kata, text)
    heading(result.title, shown_path(result.path))
    if result.text is None:
        say("Noted. You will see it after your next pass, and not before.")
    elif result.text:
        show_learner_notes(result.text)
    else:
        say("You have no notes on it.")
    suggest(context.obj, result.steps)


def _split(context: Context, words: list[str]) -> tuple[str | None, str | None]:
    """Returns the kata and the text, and never guesses which of them a word belongs to."""
    if not words:
        return None, None
    first, *rest = words
    is_prose = len(first.split()) > 1 and not names_a_kata(context, first)
    if not re.search(r"\w", first) or (is_prose and not rest):
        return None, " ".join(words)
    # A number or a plain word may name a kata, but may also begin a sentence. `two_sum` cannot.
    if is_prose or (len(rest) > 1 and re.fullmatch(r"\W*[^\W_]+\W*", first)):
        raise BadInput(
            f"Is {first[:40]!r} the kata, or the start of the note? Put the note in quotes: "
            'kata note "TEXT" for the current kata, or kata note KATA "TEXT".'
        )
    return first, " ".join(rest) if rest else None
