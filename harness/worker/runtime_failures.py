"""Describes an exception in terms of the learner's own lines."""

import sys
from collections import deque
from itertools import groupby
from types import FrameType, TracebackType
from typing import Any

from harness.worker.codecs.codec import Unreadable
from harness.worker.program import Missing
from harness.worker.protocol import FILENAME, Facts, Reply
from harness.worker.steps import OutOfSteps

MAX_FRAMES = 4
FRAMES_SEARCHED = 2000
MAX_MESSAGE_LENGTH = 300


class Breakpoint(BaseException):
    """`breakpoint()` was called where no debugger can read the keyboard."""


def refuse_breakpoint(*args: Any, **kwargs: Any) -> None:
    raise Breakpoint


def describe(error: BaseException, facts: Facts) -> Reply:
    """Returns the reply for a failed request, and adds what a runaway recursion did to `facts`."""
    if isinstance(error, Unreadable | Missing):
        return Reply("unreadable", str(error))
    if isinstance(error, OutOfSteps):
        return Reply("stopped")
    own: deque[TracebackType] = deque(maxlen=FRAMES_SEARCHED)
    name, step = type(error).__name__, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILENAME:
            own.append(step)
        # With no keyboard pdb quits, and how it does so differs between versions.
        elif step.tb_frame.f_globals.get("__name__") in ("pdb", "bdb"):
            name = Breakpoint.__name__
        step = step.tb_next
    frames = [(step.tb_lineno, step.tb_frame.f_code.co_name) for step in own]
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        frames, message = [(error.lineno or 1, "<module>")], error.msg
    else:
        message = _text(error)
    if isinstance(error, RecursionError):
        facts.update(_runaway([step.tb_frame for step in own]))
    return Reply(
        "memory_limit" if isinstance(error, MemoryError) else "raised",
        message[:MAX_MESSAGE_LENGTH],
        name,
        tuple(frame for frame, _ in groupby(frames))[-MAX_FRAMES:],
    )


def _runaway(frames: list[FrameType]) -> Facts:
    """Names a call that is on the stack twice with the same arguments, or else the innermost."""
    from harness.worker.snapshots import call_as_text

    seen = set()
    named = [frame for frame in frames if frame.f_code.co_name.isidentifier()]
    for frame in named:
        code, values = frame.f_code, frame.f_locals
        arguments = [values.get(name) for name in code.co_varnames[: code.co_argcount]]
        key = (
            code,
            *(
                argument if type(argument) in (int, str) else (id(argument),)
                for argument in arguments
            ),
        )
        if key in seen:
            return {"reentered": call_as_text(frame)}
        seen.add(key)
    return {"last_call": call_as_text(named[-1])} if named else {}


def _text(error: BaseException) -> str:
    try:
        text = str(error)
    except Exception:
        return ""
    if isinstance(error, AttributeError) and error.name in ("isBadVersion", "guess", "knows"):
        return f"{text}. It is a plain function: call {error.name}(...) without self."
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
