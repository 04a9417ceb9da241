"""Describes an exception in terms of the learner's own lines."""

import sys
from itertools import groupby
from typing import Any

from harness.worker.loading import Missing
from harness.worker.nodes import Unreadable

MOST_FRAMES = 4


class Breakpoint(BaseException):
    """`breakpoint()` was called where no debugger can read the keyboard."""


def refuse_breakpoint(*args: Any, **kwargs: Any) -> None:
    raise Breakpoint


def describe(error: BaseException, filename: str) -> dict[str, Any]:
    """The reply for a failed request. `frames` holds [line, function], innermost last."""
    if isinstance(error, Unreadable | Missing):
        return {"status": "unreadable", "message": str(error)}
    frames: list[tuple[int, str]] = []
    name, step = type(error).__name__, error.__traceback__
    while step:
        # With no keyboard pdb quits, and how it does so differs between versions.
        if step.tb_frame.f_globals.get("__name__") in ("pdb", "bdb"):
            name = Breakpoint.__name__
        if step.tb_frame.f_code.co_filename == filename:
            frames.append((step.tb_lineno, step.tb_frame.f_code.co_name))
        step = step.tb_next
    if isinstance(error, SyntaxError) and error.filename == filename:
        frames, message = [(error.lineno or 1, "<module>")], error.msg
    else:
        message = _text(error)
    return {
        "status": "memory_limit" if isinstance(error, MemoryError) else "raised",
        "error": name,
        "message": message[:300],
        "frames": [frame for frame, _ in groupby(frames[-100:])][-MOST_FRAMES:],
    }


def _text(error: BaseException) -> str:
    try:
        text = str(error)
    except Exception:
        return ""
    if isinstance(error, NameError) and error.name and (step := error.__traceback__):
        import difflib

        while step.tb_next:
            step = step.tb_next
        names = [*step.tb_frame.f_locals, *step.tb_frame.f_globals, *vars(sys.modules["builtins"])]
        if hasattr(step.tb_frame.f_locals.get("self"), error.name):
            return f"{text}. Did you mean self.{error.name}?"
        if close := difflib.get_close_matches(error.name, names, n=1, cutoff=0.8):
            return f"{text}. Did you mean {close[0]}?"
    return text
