"""`check --watch`."""

import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from harness.app.context import Context
from harness.app.jobs import Job
from harness.app.solving.saves import POLL_SECONDS, Saves
from harness.app.studying.mock_report import end_if_over
from harness.app.submission import Source
from harness.cli import streams, terminal
from harness.cli.screens.mock import show_mock
from harness.errors import BadInput, Cancelled

MOCK_POLL_SECONDS = 1.0
WATCHING = "Watching: save to check again, Ctrl-C to stop."


def check_at_each_save(
    context: Context, source: Source, check: Callable[[Context, Source], object], *, is_quiet: bool
) -> None:
    """A save cancels the check of the one before it."""
    saves, command = Saves(context, source), Job.current()

    def say(text: str, *, clear: bool = False) -> None:
        if not is_quiet:
            (terminal.clear if clear and sys.stdout.isatty() else terminal.line)()
            terminal.line(terminal.Span(text, "faint"))

    def check_save(job: Job) -> None:
        try:
            with job:
                say(f"Checking {saves.path.name} at {time.strftime('%H:%M:%S')} …", clear=True)
                check(
                    Context(saves.workspace, context.catalogue, terminal.warn_once()), saves.source
                )
        except Cancelled:
            return
        except BadInput as error:
            terminal.warn(str(error))
        say(WATCHING)
        command.start_spares()

    job, looked_at_mock = Job(), time.monotonic()
    running: Future[None] | None = None
    with ThreadPoolExecutor(1) as thread:
        try:
            while not streams.output_error():
                is_idle = running is not None and running.done()
                if running and is_idle:
                    running.result()  # A fault of ours ends the command.
                if saves.has_a_new_one():
                    job.cancel()
                    running = thread.submit(check_save, job := Job())
                elif (
                    is_idle
                    and not is_quiet
                    and time.monotonic() - looked_at_mock > MOCK_POLL_SECONDS
                ):
                    looked_at_mock = time.monotonic()
                    if mock := end_if_over(context):
                        terminal.line()
                        show_mock(context, mock)
                        say(WATCHING)
                time.sleep(POLL_SECONDS)
            thread.shutdown()  # It may still have its attempt to record.
        except KeyboardInterrupt:
            pass
        finally:
            job.cancel()
