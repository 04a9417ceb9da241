"""Writes lines. All text is sanitized here, and styles are added after that."""

import contextlib
import io
import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

import typer

if TYPE_CHECKING:
    from rich.console import Console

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


NARROWEST, WIDEST = 40, 100


class Span(NamedTuple):
    text: str
    style: str = ""


def width() -> int:
    return max(NARROWEST, min(shutil.get_terminal_size().columns, WIDEST)) - 1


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


def warn(text: str) -> None:
    say(text, "note", indent="", err=True)


def exact(data: bytes) -> None:
    """For a pipe that must get a file byte for byte."""
    sys.stdout.flush()
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def as_json(value: object) -> None:
    exact(json.dumps(value).encode() + b"\n")


def remark(text: str, style: str = "") -> None:
    """A paragraph of its own."""
    line()
    say(text, style)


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
            for row in wrapped(span.text, width(), label):
                line(row)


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
        # The pager of Windows would show the codes for colour.
        return sys.platform != "win32"


@contextmanager
def paged() -> Iterator[None]:
    """On a terminal, what is written inside it goes through the pager if it is too long."""
    if not (sys.stdout.isatty() and sys.stdin.isatty()):
        yield
        return
    with contextlib.redirect_stdout(_Page()) as page:
        yield
    text = page.getvalue()
    if text.count("\n") < shutil.get_terminal_size().lines:
        typer.echo(text, nl=False, file=sys.stdout)
        return
    import pydoc

    # As git does: keep the colours, and leave the text on the screen.
    os.environ["LESS"] = os.environ.get("LESS", "FX") + " -R -PsSpace for more, q to leave$"
    pydoc.pager(text)
