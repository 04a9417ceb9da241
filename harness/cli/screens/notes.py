"""The learner's notes on a kata."""

from harness.cli import terminal
from harness.cli.desk import Desk
from harness.cli.terminal import line, width
from harness.errors import BadInput
from harness.practice import side_files
from harness.text import sanitize, wrapped


def show_notes(desk: Desk, name: str) -> bool:
    """Says whether there were any."""
    try:
        text = side_files.notes(desk.workspace.file(name))
    except BadInput as error:
        terminal.warn(str(error))
        return True
    if text:
        terminal.remark("Your notes", "strong")
        for row in text.split("\n"):
            for part in wrapped(sanitize(row), width(), "  ", "    ") or [""]:
                line(part)
    return bool(text)
