"""Writes lines. All text is made harmless here, and styles are added after that."""

import codecs
import io
import os
import shutil
import sys
from typing import Any, NamedTuple

import typer

from harness.catalogue import catalogue
from harness.text import harmless, wrapped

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
_PLAIN = dict(zip("✓✗·×█░▓─│┌┐└┘├┤→●◐○µ−", "+x-x#.*-|++++++>*o.u-")) | {
    "≤": "<=",
    "…": "...",
    "²": "^2",
    "³": "^3",
}


class Span(NamedTuple):
    text: str
    style: str = ""


def _plain_instead(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end]
    return "".join(_PLAIN.get(letter) or ascii(letter)[1:-1] for letter in text), error.end


def prepare_streams() -> None:
    codecs.register_error("kata", _plain_instead)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="kata")


def width() -> int:
    return max(40, min(shutil.get_terminal_size().columns, 100)) - 1


def clipped(text: str, room: int) -> str:
    text = harmless(text[: room + 1])
    return text if len(text) <= room else text[: room - 1] + "…"


def line(*spans: Span | str, err: bool = False) -> None:
    colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    styled = ""
    for span in reversed(spans):
        text, style = (span, "") if isinstance(span, str) else span
        text = harmless(text) if styled else harmless(text).rstrip()
        styled = (
            typer.style(text, **_STYLES[style]) if text and style and colour else text
        ) + styled
    typer.echo(styled, file=sys.stderr if err else sys.stdout)


def say(text: str, style: str = "", indent: str = "  ", *, err: bool = False) -> None:
    """Prose, wrapped to the terminal."""
    for paragraph in text.split("\n"):
        for row in wrapped(harmless(paragraph), width(), indent):
            line(Span(row, style), err=err)


def heading(title: str, *details: str, style: str = "strong") -> None:
    """Details that do not fit go on the next line."""
    rest = "".join(f" · {detail}" for detail in details)
    if len(title + rest) <= width():
        line(Span(title, style), rest)
    else:
        line(Span(title, style))
        say(" · ".join(details))


def next_step(*steps: str) -> None:
    """A step that starts with `kata` is a command, and is never broken across lines."""
    spans = [Span(step, "command" * step.startswith("kata")) for step in steps]
    line()
    if len("Next: " + ", or ".join(steps)) <= width():
        line("Next: ", *[part for span in spans for part in (", or ", span)][1:])
    else:
        for index, span in enumerate(spans):
            label = "  or: " if index else "Next: "
            if span.style:
                line(label, span._replace(text=_fitted(span.text, width() - len(label))))
            else:
                for row in wrapped(_fitted(span.text, width() - len(label)), width(), label):
                    line(row)


def _fitted(step: str, room: int) -> str:
    """A kata's number stands in for a name that would not fit."""
    words = step.split(" ")
    for index in range(2, len(words)):
        if len(step) > room and words[index - 2] == "kata" and catalogue.exists(words[index]):
            words[index] = str(catalogue.load(words[index]).number)
    return " ".join(words)


def clear() -> None:
    typer.echo("\x1b[2J\x1b[1;1H", nl=False, file=sys.stdout)


def warn(text: str) -> None:
    say(text, "note", indent="", err=True)


def exact(data: bytes) -> None:
    """For a pipe that must get a file byte for byte."""
    sys.stdout.flush()
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def code(source: str) -> None:
    text = "\n".join(map(harmless, source.rstrip().replace("\r\n", "\n").split("\n")))
    if not sys.stdout.isatty():
        typer.echo(text, file=sys.stdout)
        return
    from rich.console import Console
    from rich.syntax import Syntax

    highlighted = Syntax("", "python", theme="ansi_dark").highlight(text)
    highlighted.rstrip()
    Console(file=sys.stdout).print(highlighted, soft_wrap=True)
