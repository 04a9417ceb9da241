"""Work that goes on beside the loop that watches."""

import contextlib
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Self

from harness.app.jobs import Job
from harness.errors import Cancelled

MOCK_POLL_SECONDS = 1.0


class Tasks:
    """Runs one task at a time. A new one cancels the one before it."""

    def __enter__(self) -> Self:
        self._command, self._job, self._thread = Job.current(), Job(), ThreadPoolExecutor(1)
        self._running: Future[None] | None = None
        return self

    def __exit__(self, *error: object) -> None:
        self.cancel()
        self._thread.shutdown()  # It may still have its attempt to record.

    def start(self, task: Callable[[], None]) -> None:
        self.cancel()
        job = self._job = Job(self._command)

        def run() -> None:
            with contextlib.suppress(Cancelled):
                with job:
                    task()
                self._command.start_spares()

        self._running = self._thread.submit(run)

    def cancel(self) -> None:
        self._job.cancel()

    def is_idle(self) -> bool:
        """Raises the task's error, so that a fault of ours ends the command."""
        if self._running and self._running.done():
            done, self._running = self._running, None
            done.result()
        return self._running is None
