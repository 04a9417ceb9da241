"""`check --watch`."""

import sys
import threading
import time
from pathlib import Path

from harness.cli import streams, terminal
from harness.cli.commands.check import Options, conclude, judge_all
from harness.cli.desk import Desk
from harness.cli.screens import mock as mock_screen
from harness.cli.target import Target
from harness.errors import BadInput, Cancelled
from harness.judge.job import Job
from harness.practice import workspace

# Looking at one file's status costs nothing, and works wherever notifications do not.
LOOK_EVERY = 0.008
# An empty file is taken for a save only after this long.
EMPTY_FOR = 0.5
MOCK_EVERY = 1.0
WATCHING = "Watching: save to check again, Ctrl-C to stop."


class _Check(threading.Thread):
    def __init__(self, target: Target, options: Options) -> None:
        super().__init__(daemon=True)
        self._target, self._options = target, options
        self._command, self._job = Job.current(), Job()
        self._cancelled = False
        self.fault: Exception | None = None
        self.start()

    def run(self) -> None:
        try:
            with self._job:
                self._check()
        except Cancelled:
            pass
        except BadInput as error:
            terminal.warn(str(error))
        except Exception as error:
            self.fault = error

    def _check(self) -> None:
        target = self._target
        self._say(f"Checking {target.path.name} at {time.strftime('%H:%M:%S')} …", clear=True)
        checked = judge_all(target, self._options)
        if not self._cancelled:
            target.desk.store_failed = False  # It may have been mended since the last save.
            conclude(target, checked, self._options)
            self._say(WATCHING)
            self._command.start_spares()

    def _say(self, text: str, *, clear: bool = False) -> None:
        if not self._options.as_json:
            if clear and sys.stdout.isatty():
                terminal.clear()
            else:
                terminal.line()
            terminal.line(terminal.Span(text, "faint"))

    def cancel(self) -> None:
        self._cancelled = True
        self._job.cancel()
        self.join()


class _Saves:
    """A save takes a moment, in which the file may be missing, empty or half written."""

    def __init__(self, path: Path) -> None:
        self._path, self._since = path, time.monotonic()
        self._last: tuple[int, ...] = ()
        self._reported: tuple[int, ...] = ()

    def has_a_new_one(self) -> bool:
        try:
            status = self._path.stat()
        except OSError:
            return False
        version = status.st_mtime_ns, status.st_size, status.st_ino
        if version != self._last:
            self._last, self._since = version, time.monotonic()
            return False
        is_settled = status.st_size or time.monotonic() - self._since > EMPTY_FOR
        if version == self._reported or not is_settled:
            return False
        self._reported = version
        return True


def _announce_end_of_mock(desk: Desk, options: Options) -> None:
    mock = desk.mock()
    if mock and mock.is_over and not options.as_json:
        terminal.line()
        mock_screen.show_if_any(desk)
        terminal.line()
        terminal.line(terminal.Span(WATCHING, "faint"))


def watch(target: Target, options: Options) -> int:
    target.start_if_missing()
    workspace.read_bytes(target.path)
    check, saves, looked_at_mock = None, _Saves(target.path), time.monotonic()
    try:
        while not streams.output_is_lost():
            if check and check.fault:
                raise check.fault
            if saves.has_a_new_one():
                if check:
                    check.cancel()
                check = _Check(target, options)
            elif check and not check.is_alive() and time.monotonic() - looked_at_mock > MOCK_EVERY:
                looked_at_mock = time.monotonic()
                _announce_end_of_mock(target.desk, options)
            time.sleep(LOOK_EVERY)
        if check:
            check.join()  # It may still have its attempt to record.
    except KeyboardInterrupt:
        pass
    finally:
        if check:
            check.cancel()
    return 0
