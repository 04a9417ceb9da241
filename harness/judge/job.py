"""A job owns the workers that are started inside it, so cancelling it stops no other work."""

import contextlib
import signal
import sys
import threading
from collections.abc import Callable
from contextvars import ContextVar
from typing import Self

from harness.judge.process import Process

_current: ContextVar["Job"] = ContextVar("job")


class Job:
    """Work goes inside `with job:`, in any one thread. A job made inside another is part of it."""

    def __init__(self, parent: "Job | None" = None) -> None:
        parent = parent or _current.get(None)
        self._lineage: list[Job] = [self, *(parent._lineage if parent else ())]
        self._cancelled = False
        # Each running process, with the function that cancels its worker.
        self._running: dict[Process, Callable[[], None]] = {}
        self._spares: list[Process] = []
        self._spares_lock = threading.Lock()

    @staticmethod
    def current() -> "Job":
        return _current.get(None) or Job()

    def __enter__(self) -> Self:
        self._token = _current.set(self)
        return self

    def __exit__(self, *error: object) -> None:
        _current.reset(self._token)
        self.cancel()
        with self._spares_lock:
            while self._spares:
                self._spares.pop().kill()

    @property
    def is_cancelled(self) -> bool:
        return any(job._cancelled for job in self._lineage)

    def cancel(self) -> None:
        """From any thread. Each wait for one of its workers raises `Cancelled`, now or later."""
        self._cancelled = True
        for cancel_worker in self._running.copy().values():
            cancel_worker()

    def adopt(self, process: Process, cancel_worker: Callable[[], None]) -> None:
        for job in self._lineage:
            job._running[process] = cancel_worker
        if self.is_cancelled:
            cancel_worker()

    def release(self, process: Process) -> None:
        for job in self._lineage:
            job._running.pop(process, None)

    def start_spares(self) -> None:
        """Lets the two workers of a check start while we are still starting, or idle."""

        def start() -> None:
            try:
                # A failure is met again, and reported, when a worker is needed.
                with contextlib.suppress(OSError):
                    while len(self._spares) < 2:
                        self._spares.append(Process(warm=not self._spares))
            finally:
                self._spares_lock.release()

        # Taken here, so that whoever wants a process from now on waits for these.
        self._spares_lock.acquire()
        threading.Thread(target=start).start()

    def take_process(self, *, warm: bool) -> Process:
        """A spare, or else a new one. A warm one loads the prelude before it is asked to."""
        for job in self._lineage:
            with job._spares_lock:
                while job._spares:
                    spare = job._spares.pop(0 if warm else -1)
                    if spare.child.poll() is None:
                        return spare
                    spare.kill()
        return Process(warm=warm)

    def pass_on_ctrl_z(self) -> None:
        """Workers have sessions of their own, which a terminal's Ctrl-Z does not reach."""
        if sys.platform != "win32" and threading.current_thread() is threading.main_thread():

            def suspend(number: int, frame: object) -> None:
                for process in self._running.copy():
                    process.signal_group(signal.SIGSTOP)
                signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                signal.raise_signal(signal.SIGTSTP)  # This returns when we are resumed.
                signal.signal(signal.SIGTSTP, suspend)
                for process in self._running.copy():
                    process.signal_group(signal.SIGCONT)

            if signal.getsignal(signal.SIGTSTP) == signal.SIG_DFL:
                signal.signal(signal.SIGTSTP, suspend)
