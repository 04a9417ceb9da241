"""Starts a worker process so that neither it nor its children can outlive us."""

import contextlib
import os
import signal
import subprocess
import sys
import threading

# These would change what a solution does, or keep the worker from ending.
_UNWANTED = ("PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONDEVMODE", "PYTHONTRACEMALLOC")


class Process:
    def __init__(self, *, warm: bool) -> None:
        # -P keeps a json.py in the workspace from shadowing the library.
        command = [sys.executable, "-P", "-m", "harness.worker"]
        environment = {name: value for name, value in os.environ.items() if name not in _UNWANTED}
        self.child = subprocess.Popen(
            [*command, "--warm"] if warm else command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # Sets of strings keep their order, so a verdict can be repeated.
            env=environment | {"PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
        self._leash = _Leash(self.child.pid)
        _running.add(self)

    def timed_itself_out(self) -> bool:
        return sys.platform != "win32" and self.child.returncode == -signal.SIGPROF

    def ask_for_line(self) -> None:
        """Make the worker write its stack to the channel."""
        if sys.platform != "win32":
            self.child.send_signal(signal.SIGUSR1)

    def kill(self) -> None:
        _running.discard(self)
        self._leash.pull()
        self.child.wait()


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    class _BasicLimits(ctypes.Structure):
        _fields_ = (
            ("time_limits", wintypes.LARGE_INTEGER * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("process_limit", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
        )

    class _ExtendedLimits(ctypes.Structure):
        _fields_ = (
            ("basic", _BasicLimits),
            ("io_counters", ctypes.c_ulonglong * 6),
            ("memory_limits", ctypes.c_size_t * 4),
        )

    class _Leash:
        """A job object, which kills its members when our handle to it closes."""

        KILL_ON_CLOSE, EXTENDED_LIMITS, SET_QUOTA_AND_TERMINATE = 0x2000, 9, 0x0101

        def __init__(self, pid: int) -> None:
            kernel = self._kernel = ctypes.WinDLL("kernel32", use_last_error=True)
            kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE
            self._job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
            limits = _ExtendedLimits(basic=_BasicLimits(flags=self.KILL_ON_CLOSE))
            process = wintypes.HANDLE(kernel.OpenProcess(self.SET_QUOTA_AND_TERMINATE, False, pid))
            if not (
                kernel.SetInformationJobObject(
                    self._job, self.EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
                )
                and kernel.AssignProcessToJobObject(self._job, process)
            ):
                raise ctypes.WinError(ctypes.get_last_error())
            kernel.CloseHandle(process)

        def pull(self) -> None:
            self._kernel.TerminateJobObject(self._job, 1)
            self._kernel.CloseHandle(self._job)

else:

    class _Leash:
        """A shell that kills the worker's group when our pipe to it closes, as it does if we die.

        A thread of the worker could not do this while a builtin holds the interpreter.
        """

        def __init__(self, pid: int) -> None:
            self._group = pid
            self._guard = subprocess.Popen(
                ["/bin/sh", "-c", f"read line; kill -s KILL -- -{pid}"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

        def pull(self) -> None:
            # macOS says "not permitted" of a group that has only zombies left.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._group, signal.SIGKILL)
            self._guard.kill()
            self._guard.communicate()


_running: set[Process] = set()
_spares: list[Process] = []
_starters: list[threading.Thread] = []


def suspend_workers_with_us() -> None:
    """Workers have sessions of their own, which a terminal's Ctrl-Z does not reach."""
    if sys.platform != "win32":

        def signal_all(number: int) -> None:
            for each in list(_running):
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.killpg(each.child.pid, number)

        def suspend(number: int, frame: object) -> None:
            signal_all(signal.SIGSTOP)
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)  # This returns when we are resumed.
            signal.signal(signal.SIGTSTP, suspend)
            signal_all(signal.SIGCONT)

        if signal.getsignal(signal.SIGTSTP) == signal.SIG_DFL:
            signal.signal(signal.SIGTSTP, suspend)


def start_spares() -> None:
    """Let the two workers of a check start while we are still starting, or idle."""

    def start() -> None:
        # A failure is met again, and reported, when a worker is needed.
        with contextlib.suppress(OSError):
            while len(_spares) < 2:
                _spares.append(Process(warm=not _spares))

    _await_spares()
    _starters.append(starter := threading.Thread(target=start))
    starter.start()


def _await_spares() -> None:
    while _starters:
        _starters.pop().join()


def take(*, warm: bool) -> Process:
    """A process to use. A warm one loads the prelude before it is asked to."""
    _await_spares()
    while _spares:
        spare = _spares.pop(0 if warm else -1)
        if spare.child.poll() is None:
            return spare
        spare.kill()
    return Process(warm=warm)


def end_spares() -> None:
    _await_spares()
    while _spares:
        _spares.pop().kill()
