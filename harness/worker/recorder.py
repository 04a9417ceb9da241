"""Writes the event log of a run. A run that is too long for it is stopped."""

import contextlib
import io
import sys
import time
from types import FrameType
from typing import Any

from harness.worker.calls import Call
from harness.worker.events import Event, Log, Site, Value, Variables
from harness.worker.hooks import Hooks, T
from harness.worker.snapshots import Heap, parameters, variables
from harness.worker.steps import OutOfSteps

MAX_EVENTS = 10_000
# These two keep a log of large values to a few MB, and to a wait of a moment.
MAX_ITEMS_WRITTEN, MAX_SECONDS = 600_000, 2.0
MAX_PRINTED = 500


class _Activation:
    """One call. A generator keeps its activation from one resume to the next."""

    def __init__(self, index: int) -> None:
        self.index = index
        self.variables: dict[str, str] = {}
        self.seen: dict[int, dict[str, Value]] = {}


class Recorder(Hooks):
    def __init__(self, sites: list[Site]) -> None:
        self.log: Log = {"sites": sites, "calls": [], "events": [], "cut": False}
        self.printed = io.StringIO()
        self._activations: dict[FrameType, _Activation] = {}
        self._heap = Heap()
        self._deadline = time.process_time() + MAX_SECONDS

    def enter(self, site: int) -> None:
        frame = sys._getframe(1)
        self._stop_if_full()
        caller = frame.f_back
        while caller and caller not in self._activations:
            caller = caller.f_back
        calls, code, visible = self.log["calls"], frame.f_code, variables(frame)
        self._activations[frame] = _Activation(len(calls))
        calls.append(
            {
                "site": site,
                "parent": self._activations[caller].index if caller else None,
                "line": caller.f_lineno if caller else 0,
                "parameters": [name for name in parameters(frame) if name in visible],
                "shared": [name for name in visible if name not in code.co_varnames],
            }
        )
        self._add(frame, "call", site)

    def done(self, site: int) -> None:
        self._add(sys._getframe(1), "line", site)

    def see(self, site: int, operand: int, value: T) -> T:
        if active := self._activations.get(sys._getframe(1)):
            active.seen.setdefault(site, {})[str(operand)] = self._heap.record(value)
        return value

    def branch(self, site: int, condition: object) -> bool:
        outcome = bool(condition)
        self._add(sys._getframe(1), "branch", site)["outcome"] = outcome
        return outcome

    def give(self, site: int, value: T) -> T:
        recorded, yields = self._heap.record(value), self.log["sites"][site]["kind"] == "yield"
        self._add(sys._getframe(1), "yield" if yields else "return", site)["value"] = recorded
        return value

    def fail(self, site: int) -> None:
        error = sys.exception()
        if error and error.__traceback__ and not isinstance(error, OutOfSteps | GeneratorExit):
            event = self._add(sys._getframe(1), "raise", site)
            event["value"], event["line"] = type(error).__name__, error.__traceback__.tb_lineno

    def _stop_if_full(self) -> None:
        if (
            len(self.log["events"]) >= MAX_EVENTS
            or self._heap.items_written > MAX_ITEMS_WRITTEN
            or time.process_time() > self._deadline
        ):
            self.log["cut"] = True
            raise OutOfSteps

    def _add(self, frame: FrameType, kind: Any, site: int) -> Event:
        event: Event = {
            "kind": kind,
            "site": site,
            "line": self.log["sites"][site]["line"],
            "call": 0,
        }
        # A generator may have been started while the file loaded.
        if not (active := self._activations.get(frame)):
            return event
        if kind != "call":
            self._stop_if_full()
        event["call"] = active.index
        changed: Variables = {}
        for name, value in self._heap.record_all(variables(frame)).items():
            if active.variables.get(name) != (text := repr(value)):
                changed[name], active.variables[name] = value, text
        if changed:
            event["variables"] = changed
        if objects := self._heap.changes():
            event["objects"] = objects
        if seen := active.seen.pop(site, None):
            event["seen"] = seen
        if self.printed.tell():
            event["printed"] = self.printed.getvalue()[:MAX_PRINTED]
            self.printed.seek(0)
            self.printed.truncate()
        self.log["events"].append(event)
        return event


def record(call: Call) -> None:
    recorder = Recorder(call.program.sites)
    call.facts["log"] = recorder.log
    with call.program.reporting_to(recorder), contextlib.redirect_stdout(recorder.printed):
        call.run()
