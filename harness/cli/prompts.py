"""Reads answers, a line at a time."""

import contextlib
import sys
from collections.abc import Sequence

from harness.cli.terminal import Span, line, width
from harness.text import sanitize

MAX_LINE_LENGTH = 10_000


def can_converse() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def read_line(prompt: str, draft: str = "") -> str | None:
    """Returns None at the end of the input. `draft` is there to edit, where readline can do so."""
    prompt = f"  {sanitize(prompt)} "
    if not can_converse():
        data = sys.stdin.buffer.readline(MAX_LINE_LENGTH) if sys.stdin else b""
        text = data.decode("utf-8-sig", "replace").rstrip()
        line(prompt, text)
        return text if data else None
    with contextlib.ExitStack() as stack:
        # Windows has no such module, and its console edits lines by itself.
        if sys.platform != "win32":
            with contextlib.suppress(ImportError):
                import readline

                readline.set_startup_hook(lambda: readline.insert_text(draft))
                stack.callback(readline.set_startup_hook)
        try:
            return input(prompt).rstrip()
        except (EOFError, UnicodeDecodeError):
            line()
            return None
        except KeyboardInterrupt:
            line()
            raise


def show_choices(choices: Sequence[str]) -> None:
    """In columns, numbered downwards."""
    cells = [f"{number:>4} {choice}" for number, choice in enumerate(choices, 1)]
    room = max(map(len, cells), default=1) + 1
    height = -(-len(cells) // max(1, width() // room))
    for row in range(height):
        line(Span("".join(cell.ljust(room) for cell in cells[row::height]), "faint"))
