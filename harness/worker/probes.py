"""Measurements that slow a run down, so each gets a run of its own."""

import sys
from types import FrameType
from typing import Any

from harness.worker.calling import Call
from harness.worker.protocol import FILENAME


def memory(call: Call) -> None:
    """The most bytes that the run's own objects held at once."""
    import tracemalloc

    tracemalloc.start()
    try:
        call.run()
        call.facts["bytes"] = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def calls(call: Call) -> None:
    """How often the solution's named functions were called, the method itself aside."""
    count = -1

    def on_call(frame: FrameType, event: str, argument: Any) -> None:
        nonlocal count
        code = frame.f_code
        # A generator is entered again at each resume, so its frame is marked.
        if code.co_filename == FILENAME and code.co_name[0] != "<" and frame.f_trace_lines:
            frame.f_trace_lines = False
            count += 1

    _run_traced(call, on_call)
    call.facts["calls"] = count


def lines(call: Call) -> None:
    """How many lines ran, counting no further than a lookup could need."""
    count = 0

    def on_event(frame: FrameType, event: str, argument: Any) -> Any:
        nonlocal count
        count += event == "line"
        if count > 1000:
            sys.settrace(None)
        return on_event if frame.f_code.co_filename == FILENAME else None

    _run_traced(call, on_event)
    call.facts["lines"] = count


def _run_traced(call: Call, tracer: Any) -> None:
    sys.settrace(tracer)
    try:
        call.run()
    finally:
        sys.settrace(None)


PROBES = {"memory": memory, "calls": calls, "lines": lines}
