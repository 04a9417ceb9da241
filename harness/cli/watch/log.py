"""For a pipe or a program: each verdict follows the one before it."""

import contextlib
import sys
import time
from collections.abc import Callable
from functools import partial

from harness.app.context import Context
from harness.app.solving.saves import POLL_SECONDS, Saves
from harness.app.studying.mock_report import end_if_over
from harness.app.submission import Source
from harness.cli import streams, terminal
from harness.cli.next_steps import suggest
from harness.cli.screens.mock import show_mock
from harness.cli.watch.tasks import MOCK_POLL_SECONDS, Tasks
from harness.errors import BadInput

WATCHING = "Watching: save to check again, Ctrl-C to stop."


def log_each_save(
    context: Context, saves: Saves, check: Callable[[Context, Source], object], *, is_quiet: bool
) -> None:
    def say(text: str, *, clear: bool = False) -> None:
        if not is_quiet:
            (terminal.clear if clear and sys.stdout.isatty() else terminal.line)()
            terminal.line(terminal.Span(text, "faint"))

    def check_save(name: str, source: Source) -> None:
        say(f"Checking {name} at {time.strftime('%H:%M:%S')} …", clear=True)
        try:
            check(Context(saves.workspace, context.catalogue, terminal.warn_once()), source)
        except BadInput as error:
            terminal.warn(str(error))
        say(WATCHING)

    looked_at_mock = time.monotonic()
    with Tasks() as checks, contextlib.suppress(KeyboardInterrupt):
        while not streams.output_error():
            is_idle = checks.is_idle()
            if saves.has_a_new_one():
                checks.start(partial(check_save, saves.path.name, saves.source))
            elif is_idle and not is_quiet and time.monotonic() - looked_at_mock > MOCK_POLL_SECONDS:
                looked_at_mock = time.monotonic()
                if mock := end_if_over(context):
                    terminal.line()
                    show_mock(mock)
                    suggest(context, mock.steps)
                    say(WATCHING)
            time.sleep(POLL_SECONDS)
        while not checks.is_idle():  # The reader has gone, but the attempt is still to be recorded.
            time.sleep(POLL_SECONDS)
