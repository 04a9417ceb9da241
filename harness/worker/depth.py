"""Lets a solution recurse as deep as it may on LeetCode."""

import sys
import threading
from collections.abc import Callable

RECURSION_LIMIT = 550_000
# Windows refuses a stack of 256 MB or more.
STACK_BYTES = 255 * 2**20
# Calls through C, such as those of `@cache` or `min`, that this stack has room for.
C_CALLS = 750_000
# The counters of recursion are among the first fields of a thread's state.
_INTS_SEARCHED = 24
# Bound now, since `keep_the_limit` may take its place.
_set_limit = sys.setrecursionlimit


def start_deep(function: Callable[[], None]) -> threading.Thread:
    """Starts a thread with room for deep recursion. The limit stays raised."""

    def run() -> None:
        if sys.version_info[:2] in ((3, 12), (3, 13)):
            _allow_calls_through_c()
        function()

    _set_limit(RECURSION_LIMIT)
    usual_size = threading.stack_size(STACK_BYTES)
    try:
        thread = threading.Thread(target=run, daemon=True)
        thread.start()
    finally:
        threading.stack_size(usual_size)
    return thread


def _allow_calls_through_c() -> None:
    """Python 3.12 and 3.13 allow a few thousand, whatever the stack, and have no setting for it.

    In both, `PyThreadState` (Include/cpython/pystate.h) has the int `c_recursion_remaining`
    right after `py_recursion_limit`, which is found here by its value.
    """
    import ctypes

    state_of_thread = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyThreadState_Get", ctypes.pythonapi))
    ints = (ctypes.c_int * _INTS_SEARCHED).from_address(state_of_thread())
    ints[list(ints).index(RECURSION_LIMIT) + 1] = C_CALLS


def keep_the_limit(limit: int) -> None:
    """Stands in for `sys.setrecursionlimit`, which solutions call to raise a limit of 1,000."""
