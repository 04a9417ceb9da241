"""Keeps code from writing, deleting, spawning, signalling or connecting.

It guards against accidents, not attackers. Once entered, it lasts as long as the process.
"""

import builtins
import contextlib
import importlib
import io
import os
import sys
from functools import partial
from typing import Any, NoReturn

# Audit events, or whole families of them, that change nothing outside this process. All others
# are refused, so an event that a later Python adds is safe by default.
_HARMLESS = {
    *("_thread", "array", "builtins", "code", "compile", "cpython", "exec", "function", "gc"),
    *("glob", "import", "marshal", "object", "pathlib", "pdb", "pickle", "sys", "time"),
    *("os.add_dll_directory", "os.chdir", "os.fwalk", "os.listdir", "os.putenv", "os.scandir"),
    *("os.unsetenv", "os.walk", "resource.setrlimit", "socket.gethostname"),
}
# These functions have effects but raise no audit event, so they are replaced.
_UNAUDITED = {
    "os": ("mkfifo", "mknod", "setpriority"),
    "posix": ("mkfifo", "mknod", "setpriority"),
    "signal": ("pidfd_send_signal",),
    "readline": ("append_history_file", "write_history_file"),
    "_dbm": ("open",),
    "_gdbm": ("open",),
    "_posixshmem": ("shm_open", "shm_unlink"),
    "_posixsubprocess": ("fork_exec",),
    "_tkinter": ("create",),
}
# On Windows, O_TEMPORARY deletes the file when it is closed.
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | getattr(os, "O_TEMPORARY", 0)
_open = open


class Sandbox:
    """A file that `open` would write is the null device, and other effects raise an error.

    `effects` names both kinds, whether or not the code caught the error.
    """

    def __init__(self) -> None:
        self.effects: set[str] = set()

    def enter(self) -> None:
        sys.dont_write_bytecode = True
        # Solutions use its c_int32, and importing it loads a library, which is refused later.
        with contextlib.suppress(ImportError):
            importlib.import_module("ctypes")
        for module_name, functions in _UNAUDITED.items():
            with contextlib.suppress(ImportError):
                names = vars(importlib.import_module(module_name))
                for name in names.keys() & functions:
                    names[name] = partial(self._refuse, f"{module_name}.{name}")
        vars(builtins)["open"] = vars(io)["open"] = self._open
        if sys.platform != "win32":
            import resource

            # These also hold for an extension module, which the audit hook cannot see into.
            resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        sys.addaudithook(self._audit)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            file, _, flags = arguments
            if flags & _WRITING and _is_on_disk(file):
                self._refuse(event, file)
        elif event not in _HARMLESS and event.partition(".")[0] not in _HARMLESS:
            self._refuse(event, *arguments)

    def _open(self, file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if set(mode) & set("wax+") and _is_on_disk(file):
            self._record("open", file, mode)
            file, mode = os.devnull, mode.replace("x", "w")
        return _open(file, mode, *arguments, **options)

    def _refuse(self, event: str, *arguments: Any, **options: Any) -> NoReturn:
        self._record(event, *arguments)
        raise PermissionError(f"{event} is not allowed here, since this code may have no effects")

    def _record(self, event: str, *arguments: Any) -> None:
        # The text of other objects may hold an address, which differs from run to run.
        plain = (str, bytes, os.PathLike, list, tuple)
        targets = [str(argument) for argument in arguments if isinstance(argument, plain)]
        self.effects.add(" ".join([event, *targets]))


def _is_on_disk(file: Any) -> bool:
    """Whether writing to it changes a file. No descriptor here is open for writing to one."""
    return not isinstance(file, int) and file != os.devnull
