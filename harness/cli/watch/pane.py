"""Fits screens into the terminal: a heading that stays, a body that scrolls, and a footer."""

import shutil
from collections.abc import Callable
from typing import NamedTuple

from harness.cli import terminal
from harness.cli.terminal import Span

# Writes a screen. With True it leaves out what it can, since there is no room for all.
Screen = Callable[[bool], None]


class Frame(NamedTuple):
    """The first row of `main` stays in view. The body is `overlay`, or else the rest of `main`."""

    main: Screen
    overlay: Screen | None
    warnings: tuple[str, ...]
    keys: str
    status: str


class Pane:
    def __init__(self) -> None:
        self._drawn: object = None
        self._screens: object = None
        self._heading, self._body, self._top = "", list[str](), 0

    @property
    def _room(self) -> int:
        return max(1, shutil.get_terminal_size().lines - 2)

    def scroll(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, len(self._body) - self._room))

    def turn_page(self) -> None:
        """After the last page comes the first."""
        is_last = self._top + self._room >= len(self._body)
        self.scroll(-self._top if is_last else self._room)

    def invalidate(self) -> None:
        self._drawn = None

    def draw(self, frame: Frame) -> None:
        """Does nothing while nothing has changed."""
        size = shutil.get_terminal_size()
        if (screens := (frame.main, frame.overlay, frame.warnings, size)) != self._screens:
            self._screens, self._top = screens, 0
            self._lay_out(frame)
        if (state := (frame, size, self._top)) != self._drawn:
            self._drawn = state
            body = self._body[self._top : self._top + self._room]
            gap = [""] * (self._room - len(body))
            terminal.redraw([self._heading, *body, *gap, self._footer(frame)])

    def _lay_out(self, frame: Frame) -> None:
        for is_tight in (False, True):
            self._heading, *body = terminal.rows_of(frame.main, is_tight)
            if frame.overlay:
                body = ["", *terminal.rows_of(frame.overlay, is_tight)]
            for warning in frame.warnings:
                body[:0] = terminal.rows_of(terminal.say, warning, "note")
            self._body = [row for row in body if row or not is_tight]
            if len(self._body) <= self._room:
                return

    def _footer(self, frame: Frame) -> str:
        left = len(self._body) - self._top - self._room
        more = "space: more" if left > 0 else "space: top" if self._top else ""
        status = " · ".join(filter(None, (more, frame.status)))
        status = terminal.clipped(status, max(1, terminal.width() - len(frame.keys) - 3))
        spans = Span(frame.keys, "command"), Span(status and f" · {status}", "faint")
        return terminal.rows_of(terminal.line, *spans)[0]
