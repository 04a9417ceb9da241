"""`check --watch`."""

import sys
import threading
import time

from watchfiles import watch as changes_in

from harness.cli import judging, terminal
from harness.cli.desk import Target
from harness.errors import BadInput, Cancelled
from harness.judge import processes, workers
from harness.practice import workspace

# A save is several events, and this is the quiet that ends them, in milliseconds.
QUIET = 10


class _Check(threading.Thread):
    def __init__(self, target: Target, time_limit: float | None, seed: int, as_json: bool) -> None:
        super().__init__(daemon=True)
        self._job, self._time_limit, self._seed, self._as_json = target, time_limit, seed, as_json
        self._cancelled = False
        self.fault: Exception | None = None
        self.start()

    def run(self) -> None:
        try:
            self._check()
        except Cancelled:
            pass
        except BadInput as error:
            terminal.warn(str(error))
        except Exception as error:
            self.fault = error

    def _check(self) -> None:
        target = self._job
        self._say(f"Checking {target.path.name} at {time.strftime('%H:%M:%S')} …", clear=True)
        checked = judging.judge_all(target, self._time_limit, self._seed)
        if not self._cancelled:
            target.desk.store_failed = False  # It may have been mended since the last save.
            judging.conclude(target, checked, as_json=self._as_json)
            self._say("Watching: save to check again, Ctrl-C to stop.")
            processes.start_spares()

    def _say(self, text: str, *, clear: bool = False) -> None:
        if not self._as_json:
            if clear and sys.stdout.isatty():
                terminal.clear()
            else:
                terminal.line()
            terminal.line(terminal.Span(text, "faint"))

    def cancel(self) -> None:
        self._cancelled = True
        while self.is_alive():
            workers.cancel_all()
            self.join(0.005)


def watch(target: Target, time_limit: float | None, seed: int, *, as_json: bool) -> int:
    target.start_if_missing()
    workspace.read_bytes(target.path)
    path = target.path.resolve()
    check, seen = None, None
    # The folder is watched, since many editors save by renaming a new file over the old.
    changes = changes_in(
        path.parent,
        watch_filter=lambda change, changed: changed.endswith(path.name),
        step=QUIET,
        rust_timeout=100,
        yield_on_timeout=True,
        recursive=False,
    )
    try:
        # The first check waits for the first tick, so that no save can slip in unwatched.
        for _ in changes:
            if check and check.fault:
                raise check.fault
            try:
                status = path.stat()
            except OSError:
                continue  # Between the two renames of a save.
            version = (status.st_mtime_ns, status.st_size, status.st_ino)
            # A file is often empty for a moment while it is being written.
            if version != seen and (status.st_size or time.time() - status.st_mtime > 0.1):
                if check:
                    check.cancel()
                check, seen = _Check(target, time_limit, seed, as_json), version
    except KeyboardInterrupt:
        pass
    finally:
        if check:
            check.cancel()
    return 0
