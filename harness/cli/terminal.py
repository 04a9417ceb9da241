"""Writes lines. All text is sanitized here, and styles are added after that."""

import contextlib
import io
import json
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import typer

if TYPE_CHECKING:
    from rich.console import Console

from harness.app import results
from harness.text import sanitize, wrapped

_STYLES: dict[str, dict[str, Any]] = {
    "good": {"fg": "green"},
    "bad": {"fg": "red"},
    "note": {"fg": "yellow"},
    "command": {"fg": "cyan"},
    "strong": {"bold": True},
    "faint": {"dim": True},
    "passed": {"fg": "green", "bold": True},
    "failed": {"fg": "red", "bold": True},
}


MIN_WIDTH, MAX_WIDTH = 40, 100


class Span(NamedTuple):
    text: str
    style: str = ""


def width() -> int:
    return max(MIN_WIDTH, min(shutil.get_terminal_size().columns, MAX_WIDTH)) - 1


def clipped(text: str, room: int) -> str:
    text = sanitize(text[: room + 1])
    return text if len(text) <= room else text[: room - 1] + "…"


def _wants_colour() -> bool:
    return not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def line(*spans: Span | str, err: bool = False) -> None:
    colour = _wants_colour()
    styled = ""
    for span in reversed(spans):
        text, style = (span, "") if isinstance(span, str) else span
        text = sanitize(text) if styled else sanitize(text).rstrip()
        styled = (
            typer.style(text, **_STYLES[style]) if text and style and colour else text
        ) + styled
    typer.echo(styled, file=sys.stderr if err else sys.stdout)


def say(text: str, style: str = "", indent: str = "  ", *, err: bool = False) -> None:
    """Prose, wrapped to the terminal."""
    for paragraph in text.split("\n"):
        for row in wrapped(sanitize(paragraph), width(), indent):
            line(Span(row, style), err=err)


def heading(title: str, *details: str, style: str = "strong") -> None:
    """Details that do not fit go on the next line."""
    rest = "".join(f" · {detail}" for detail in details)
    if len(title + rest) <= width():
        line(Span(title, style), rest)
    else:
        line(Span(title, style))
        say(" · ".join(details))


def clear() -> None:
    typer.echo("\x1b[2J\x1b[1;1H", nl=False, file=sys.stdout)


def redraw(rows: list[str]) -> None:
    """Writes over the screen, which does not flicker. A row that is too long is cut off."""
    text = "\n".join(f"\x1b[2K{row}" for row in rows)
    typer.echo(f"\x1b[1;1H\x1b[?7l{text}\x1b[?7h", nl=False, file=sys.stdout)


def warn(text: str) -> None:
    say(text, "note", indent="", err=True)


def warn_once() -> Callable[[str], None]:
    """Returns a function that shows each warning only the first time."""
    return cache(warn)


def exact(data: bytes) -> None:
    """For a pipe that must get a file byte for byte."""
    sys.stdout.flush()
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def as_json(result: object) -> None:
    exact(json.dumps(results.as_json(result)).encode() + b"\n")


def remark(text: str, style: str = "") -> None:
    """A paragraph of its own."""
    line()
    say(text, style)


def labelled(label: str, text: str, style: str = "") -> None:
    """Prose, wrapped to the right of its label."""
    for row in wrapped(sanitize(text), width(), label):
        line(Span(row, style))


def headed(label: Span, text: str) -> None:
    """The same, with the style on the label. Each line of the text starts a row."""
    rows = [
        row
        for part in text.split("\n")
        for row in wrapped(sanitize(part), width() - len(label.text))
    ]
    for index, row in enumerate(rows or [""]):
        line(" " * len(label.text) if index else label, row)


def section(title: str, rows: Iterable[str] = ()) -> None:
    line()
    line(Span(title, "strong"))
    for row in rows:
        line(row)


def next_step(*steps: str) -> None:
    """A step that starts with `kata` is a command, and is never broken across lines."""
    spans = [Span(step, "command" if step.startswith("kata") else "") for step in steps]
    line()
    if len("Next: " + ", or ".join(steps)) <= width():
        line("Next: ", *[part for span in spans for part in (", or ", span)][1:])
        return
    for index, span in enumerate(spans):
        label = "  or: " if index else "Next: "
        if span.style:
            line(label, span)
        else:
            labelled(label, span.text)


def console() -> "Console":
    """For rich's renderables. Plain strings stay plain in it."""
    from rich.console import Console

    return Console(file=sys.stdout, width=width(), markup=False, emoji=False, highlight=False)


def code(source: str) -> None:
    text = "\n".join(map(sanitize, source.rstrip().replace("\r\n", "\n").split("\n")))
    if not sys.stdout.isatty():
        typer.echo(text, file=sys.stdout)
        return
    from rich.syntax import Syntax

    highlighted = Syntax("", "python", theme="ansi_dark").highlight(text)
    highlighted.rstrip()
    console().print(highlighted, soft_wrap=True)


class _Page(io.StringIO):
    encoding = "utf-8"

    def isatty(self) -> bool:
        return True


def rows_of(write: Callable[..., None], *arguments: object) -> list[str]:
    """Returns what this would write to a terminal. No other thread may write meanwhile."""
    with contextlib.redirect_stdout(_Page()) as page:
        write(*arguments)
    return page.getvalue().removesuffix("\n").split("\n")


@contextmanager
def paged() -> Iterator[None]:
    """On a terminal, what is written inside it goes through the pager if it is too long.

    Not through pydoc's, which prefers MANPAGER, a filter for manual pages, and on Windows writes
    a file in an encoding that lacks our characters.
    """
    pager = os.environ.get("PAGER", "less" if shutil.which("less") else "")
    if not (pager and sys.stdout.isatty() and sys.stdin.isatty()):
        yield
        return
    with contextlib.redirect_stdout(_Page()) as page:
        yield
    text = page.getvalue()
    if text.count("\n") < shutil.get_terminal_size().lines or not _send_to(pager, text):
        typer.echo(text, nl=False, file=sys.stdout)


def _send_to(pager: str, text: str) -> bool:
    """Returns whether the pager worked."""
    # As git does: keep the colours, and leave the text on the screen.
    options = os.environ.get("LESS", "FX") + " -R -PsSpace for more, q to leave$"
    environment = os.environ | {"LESS": options}
    with subprocess.Popen(pager, shell=True, stdin=subprocess.PIPE, env=environment) as process:
        # Ctrl-C is the pager's to handle, or it would be left running on the terminal.
        before = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            process.communicate(text.encode(sys.stdout.encoding, "kata"))
        finally:
            signal.signal(signal.SIGINT, before)
    return process.returncode == 0
