"""Writes the event log of a run, from any step on. A run that is too long for it is stopped."""

import contextlib
import io
import sys
import time
from collections.abc import Iterator
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any

from harness.worker.accesses import Accesses, role_shown_by
from harness.worker.calls import Call
from harness.worker.events import Event, EventKind, Log, LoggedCall, Lookup, Site, Value, Variables
from harness.worker.heap import Heap
from harness.worker.hooks import Hooks, T
from harness.worker.protocol import FILENAME
from harness.worker.snapshots import globals_used_by, parameters, variables
from harness.worker.steps import OutOfSteps

MAX_EVENTS = 10_000
# These two keep a log of large values to a few MB, and to a wait of a moment.
MAX_ITEMS_WRITTEN, MAX_WORK = 500_000, 60_000_000
BACKSTOP_SECONDS = 2.5
MAX_PRINTED = 10_000
MAX_RESUMED_CALLS = 100
# Objects of a log that starts late are numbered from here, so that it can follow another.
FIRST_LATE_NUMBER = 10**7


class _Activation:
    """One call. A generator keeps its activation from one resume to the next."""

    def __init__(self, index: int, frame: FrameType, lookups: list[Lookup]) -> None:
        self.index = index
        self.instance = frame.f_locals.get("self")
        self.variables: dict[str, str] = {}
        self.seen: dict[int, dict[str, Value]] = {}
        self.accesses = Accesses(lookups)
        self.reached: set[int] = set()
        # For each variable that an inner function can use, the call that it belongs to.
        self.cell_owners: dict[str, int] = {}
        self.owners: dict[str, int] = {}


class _Printed(io.TextIOBase):
    """What was printed since the last step, up to a limit."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._length = 0

    def write(self, text: str) -> int:
        if self._length < MAX_PRINTED:
            self._parts.append(text[: MAX_PRINTED - self._length])
        self._length += len(text)
        return len(text)

    def take(self) -> str:
        text, cut = "".join(self._parts), self._length - MAX_PRINTED
        self._parts, self._length = [], 0
        return f"{text}… ({cut:,} more characters are left out)\n" if cut > 0 else text


class Recorder(Hooks):
    def __init__(
        self, sites: list[Site], lookups: list[Lookup], skipped: int, max_events: int
    ) -> None:
        self._max_events = max_events or MAX_EVENTS
        self.log: Log = {
            "sites": sites,
            "lookups": lookups,
            "calls": [],
            "events": [],
            "roles": {},
            "skipped": 0,
            "cut": False,
        }
        self.printed = _Printed()
        self._heap = Heap(FIRST_LATE_NUMBER if skipped else 0)
        self._to_skip = self._skipped = skipped
        self._activations: dict[FrameType, _Activation] = {}
        self._definitions: dict[CodeType, int] = {}
        # The last value of each variable that calls share, by its owner and its name.
        self._shared: dict[tuple[int, str], str] = {}
        self._reached: set[int] = set()
        self._operands: list[tuple[int, Any]] = []
        self._error: BaseException | None = None
        self._deadline = 0.0
        names = dict.fromkeys(name for site in sites for name in site["writes"] + site["reads"])
        self._ranks = {name: rank for rank, name in enumerate(names)}

    def finish(self) -> None:
        self.log["skipped"] = self._skipped - self._to_skip

    def enter(self, site: int) -> None:
        frame = sys._getframe(1)
        self._definitions[frame.f_code] = site
        if self._to_skip:
            self._to_skip -= 1
            return
        self._stop_if_full()
        caller = self._caller(frame)
        if caller and caller not in self._activations:
            self._resume(caller)
        self._begin(frame, caller)
        self._add(frame, "call", site)

    def done(self, site: int) -> None:
        if self._to_skip:
            self._to_skip -= 1
        else:
            self._step(sys._getframe(1), "line", site)

    def see(self, site: int, operand: int, value: T) -> T:
        if not self._to_skip and (active := self._active(sys._getframe(1))):
            with self._unrecorded():
                active.seen.setdefault(site, {})[str(operand)] = self._heap.freeze(value)
        return value

    def branch(self, site: int, condition: object) -> bool:
        outcome = bool(condition)
        if self._to_skip:
            self._to_skip -= 1
            return outcome
        frame = sys._getframe(1)
        if self.log["sites"][site]["kind"] == "for" and (active := self._active(frame)):
            active.accesses.advance_loop(site, has_item=outcome)
        if event := self._step(frame, "branch", site):
            event["outcome"] = outcome
        return outcome

    def give(self, site: int, value: T) -> T:
        if self._to_skip:
            self._to_skip -= 1
            return value
        recorded, yields = self._heap.record(value), self.log["sites"][site]["kind"] == "yield"
        if event := self._step(sys._getframe(1), "yield" if yields else "return", site):
            event["value"] = recorded
        return value

    def fail(self, site: int) -> None:
        error = sys.exception()
        if not error or not error.__traceback__ or isinstance(error, OutOfSteps | GeneratorExit):
            return
        is_origin, self._error = error is not self._error, error
        # It is no step, so that a log which starts late has the line that raised.
        frame = sys._getframe(1)
        if self._to_skip or (not is_origin and self._is_full()) or not self._active(frame):
            return
        event = self._add(frame, "raise", site)
        event["value"], event["line"] = type(error).__name__, error.__traceback__.tb_lineno
        if is_origin:
            # It may have come from a lambda, which has no steps of its own.
            own = walk_tb(error.__traceback__)
            lines = [line for inner, line in own if inner.f_code.co_filename == FILENAME]
            event["is_origin"], event["line"] = True, lines[-1]

    def caught(self) -> None:
        self._forget(sys._getframe(1))

    def _forget(self, frame: FrameType) -> None:
        if active := self._activations.get(frame):
            active.seen.clear()
            active.accesses.forget()

    def first(self, lookup: int, value: T) -> T:
        if not self._to_skip:
            self._operands.append((lookup, value))
        return value

    def second(self, lookup: int, value: T) -> T:
        # An exception may have left the first values of other lookups above this one's.
        while self._operands:
            begun, first = self._operands.pop()
            if begun == lookup:
                self._note_role(first, value)
                if active := self._nearest(sys._getframe(1)):
                    active.accesses.note(lookup, first, value)
                break
        return value

    def bare_call(self, lookup: int, function: T) -> T:
        if not self._to_skip:
            self._note_role(function)
        return function

    def loop_over(self, lookup: int, items: T) -> T:
        if not self._to_skip and (active := self._active(sys._getframe(1))):
            with self._unrecorded():
                active.accesses.start_loop(lookup, items)
        return items

    @contextlib.contextmanager
    def _unrecorded(self) -> Iterator[None]:
        """Going through an OrderedDict hashes its keys, which may be the solution's own objects."""
        self._to_skip = sys.maxsize
        try:
            yield
        finally:
            self._to_skip = 0

    def _note_role(self, *call: Any) -> None:
        if shown := role_shown_by(*call):
            container, role = shown
            roles = self.log["roles"].setdefault(str(self._heap.number_of(container)), [])
            if role not in roles:
                roles.append(role)

    def _caller(self, frame: FrameType) -> FrameType | None:
        caller = frame.f_back
        while caller and caller.f_code not in self._definitions:
            caller = caller.f_back
        return caller

    def _nearest(self, frame: FrameType) -> _Activation | None:
        """A comprehension or a lambda counts as a part of the call that runs it."""
        own = frame if frame.f_code in self._definitions else self._caller(frame)
        return self._active(own) if own else None

    def _active(self, frame: FrameType) -> _Activation | None:
        # A generator that was started while the file loaded has no definition.
        if frame not in self._activations and frame.f_code in self._definitions:
            self._resume(frame)
        return self._activations.get(frame)

    def _resume(self, innermost: FrameType) -> None:
        """Takes up a call, and its callers, that began among the steps that were skipped."""
        frames, caller = [innermost], self._caller(innermost)
        while caller and caller not in self._activations and len(frames) < MAX_RESUMED_CALLS:
            frames.append(caller)
            caller = self._caller(caller)
        self.printed.take()
        for frame in reversed(frames):
            self._begin(frame, caller)["is_resumed"] = True
            self._add(frame, "call", self._definitions[frame.f_code])["line"] = frame.f_lineno
            caller = frame

    def _begin(self, frame: FrameType, caller: FrameType | None) -> LoggedCall:
        calls, code, visible = self.log["calls"], frame.f_code, self._variables(frame)
        parent = self._activations.get(caller) if caller else None
        active = self._activations[frame] = _Activation(len(calls), frame, self.log["lookups"])
        above = parent.cell_owners if parent else {}
        # The caller may have changed its own objects earlier in the line that makes this call.
        active.reached = parent.reached if parent else set()
        active.cell_owners = above | dict.fromkeys(code.co_cellvars, active.index)
        active.owners = {name: above[name] for name in code.co_freevars if name in above}
        active.owners |= dict.fromkeys(globals_used_by(code), -1)
        call: LoggedCall = {
            "site": self._definitions[code],
            "parent": parent.index if parent else None,
            "line": caller.f_lineno if caller else 0,
            "parameters": [name for name in parameters(frame) if name in visible],
            "shared": [name for name in visible if name not in code.co_varnames],
        }
        if owners := {name: active.owners[name] for name in visible if name in active.owners}:
            call["owners"] = owners
        if active.instance is not None:
            call["instance"] = self._heap.record(active.instance)
        calls.append(call)
        return call

    def _is_full(self) -> bool:
        self._deadline = self._deadline or time.process_time() + BACKSTOP_SECONDS
        return (
            len(self.log["events"]) >= self._max_events
            or self._heap.items_written > MAX_ITEMS_WRITTEN
            or self._heap.work > MAX_WORK
            or time.process_time() > self._deadline
        )

    def _stop_if_full(self) -> None:
        if self._is_full():
            self.log["cut"] = True
            raise OutOfSteps

    def _step(self, frame: FrameType, kind: EventKind, site: int) -> Event | None:
        if not self._active(frame):
            return None
        self._stop_if_full()
        return self._add(frame, kind, site)

    def _add(self, frame: FrameType, kind: EventKind, site: int) -> Event:
        active, heap = self._activations[frame], self._heap
        line = self.log["sites"][site]["line"]
        event: Event = {"kind": kind, "site": site, "line": line, "call": active.index}
        if changed := self._changed_variables(frame, active):
            event["variables"] = changed
        heap.record(active.instance)
        if accesses := active.accesses.take(heap):
            event["accesses"] = accesses
        with self._unrecorded():
            objects, reached = heap.look(self._reached | active.reached)
        self._reached = active.reached = reached
        if objects:
            event["objects"] = objects
        if seen := active.seen.pop(site, None):
            event["seen"] = seen
        if printed := self.printed.take():
            event["printed"] = printed
        heap.items_written += 8 * len(accesses) + len(printed) // 8
        self.log["events"].append(event)
        return event

    def _changed_variables(self, frame: FrameType, active: _Activation) -> Variables:
        """A shared variable has changed too if it differs from what another call last saw."""
        changed: Variables = {}
        for name, value in self._variables(frame).items():
            recorded = self._heap.record(value)
            text = repr(recorded)
            is_field = name.startswith("self.")
            owner = id(active.instance) if is_field else active.owners.get(name, active.index)
            if text != active.variables.get(name) or text != self._shared.get((owner, name)):
                changed[name] = recorded
                active.variables[name] = self._shared[owner, name] = text
                self._heap.items_written += len(text) // 8
        return changed

    def _variables(self, frame: FrameType) -> dict[str, Any]:
        """Returns them in the source's order, since Python sorts those of a closure by name."""
        found = variables(frame)
        names = sorted(found, key=lambda name: self._ranks.get(name, 0))
        return {name: found[name] for name in [*parameters(frame), *names] if name in found}


def record(call: Call, skipped: int = 0, max_events: int = 0) -> None:
    recorder = Recorder(call.program.sites, call.program.lookups, skipped, max_events)
    call.facts["log"] = recorder.log
    try:
        with call.program.reporting_to(recorder), contextlib.redirect_stdout(recorder.printed):
            call.run()
    finally:
        recorder.finish()
