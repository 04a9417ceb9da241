"""`note`."""

from harness.cli.desk import Desk
from harness.cli.screens.notes import show_notes
from harness.cli.terminal import heading, say
from harness.errors import BadInput
from harness.practice import side_files
from harness.problem.definition import Kata


def note(desk: Desk, words: list[str]) -> None:
    kata, text = _split(desk, words)
    if len(words) > 1 and not text.strip():
        raise BadInput("The note is empty.")
    path = desk.shown_path(kata.name, ".md")
    heading(kata.title, path)
    if text.strip():
        side_files.add_note(desk.workspace.file(kata.name), text, desk.today())
        say("Noted. You will see it after your next pass, and not before.")
        desk.suggest(f"kata note {kata.name}", "kata next")
        return
    if not show_notes(desk, kata.name):
        say("You have no notes on it.")
    desk.suggest(f'kata note {kata.name} "TEXT"')


def _split(desk: Desk, words: list[str]) -> tuple[Kata, str]:
    """A first argument that has spaces and names no kata is the text, for the current kata."""
    try:
        return desk.kata(words[0] if words else None), " ".join(words[1:])
    except BadInput:
        if len(words) != 1 or " " not in words[0].strip():
            raise
        return desk.kata(None), words[0]
