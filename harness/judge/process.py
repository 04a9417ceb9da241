"""Starts a worker process so that neither it nor its children can outlive us."""

import contextlib
import os
import signal
import subprocess
import sys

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
        self._guard = _ProcessGuard(self.child.pid)

    def timed_itself_out(self) -> bool:
        return sys.platform != "win32" and self.child.returncode == -signal.SIGPROF

    def ask_for_line(self) -> None:
        """Makes the worker write its stack to the channel."""
        if sys.platform != "win32":
            self.child.send_signal(signal.SIGUSR1)

    def signal_group(self, number: int) -> None:
        if sys.platform != "win32":
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.child.pid, number)

    def kill(self) -> None:
        self._guard.kill()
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

    class _ProcessGuard:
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

        def kill(self) -> None:
            self._kernel.TerminateJobObject(self._job, 1)
            self._kernel.CloseHandle(self._job)

else:

    class _ProcessGuard:
        """A shell that kills the worker's group when our pipe to it closes, as it does if we die.

        A thread of the worker could not do this while a builtin holds the interpreter.
        """

        def __init__(self, pid: int) -> None:
            self._group = pid
            self._shell = subprocess.Popen(
                ["/bin/sh", "-c", f"read line; kill -s KILL -- -{pid}"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

        def kill(self) -> None:
            # macOS says "not permitted" of a group that has only zombies left.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._group, signal.SIGKILL)
            self._shell.kill()
            self._shell.communicate()
