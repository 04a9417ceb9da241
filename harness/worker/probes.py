"""Measurements that slow a run down, so each gets a run of its own."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from types import FrameType
from typing import Any

from harness.worker.calls import Call
from harness.worker.counter import record_profile
from harness.worker.protocol import FILENAME, Run
from harness.worker.recorder import record


def memory(call: Call) -> None:
    """Measures the most bytes that the run's own objects held at once."""
    import tracemalloc

    tracemalloc.start()
    try:
        call.run()
        call.facts["bytes"] = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def calls(call: Call) -> None:
    """Counts the calls of the solution's named functions, the method itself aside."""
    count = -1

    def on_call(frame: FrameType, event: str, argument: Any) -> None:
        nonlocal count
        code = frame.f_code
        # A generator is entered again at each resume, so its frame is marked.
        if code.co_filename == FILENAME and code.co_name[0] != "<" and frame.f_trace_lines:
            frame.f_trace_lines = False
            count += 1

    sys.settrace(on_call)
    try:
        call.run()
    finally:
        sys.settrace(None)
    call.facts["calls"] = count


def lines(call: Call) -> None:
    """Makes each line that runs a step."""
    with call.program.steps.counting_lines():
        call.run()


def reads(call: Call) -> None:
    """Counts how many items of the first argument, a list, were looked at."""
    watched = call.arguments[0] = _WatchedList(call.arguments[0])
    call.run()
    call.facts["reads"] = watched.reads


class _WatchedList(list[Any]):
    reads = 0

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        self.reads += len(found) if isinstance(index, slice) else 1
        return found

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))

    def __contains__(self, value: object) -> bool:
        return any(item == value for item in self)

    def index(self, *arguments: Any) -> int:
        found = super().index(*arguments)
        self.reads += found + 1
        return found

    def __add__(self, other: list[Any]) -> list[Any]:
        return [*self, *other]

    def sort(self, **options: Any) -> None:
        self.reads += len(self)
        super().sort(**options)


def run_probe(request: Run, call: Call) -> None:
    probes: dict[str | None, Callable[[Call], None]] = {
        "memory": memory,
        "calls": calls,
        "lines": lines,
        "reads": reads,
        "log": partial(record, skipped=request.skipped_steps, max_events=request.max_events),
        "profile": record_profile,
    }
    probes[request.probe](call)
