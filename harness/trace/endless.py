"""Where a run that did not end was going round."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.trace.replay import Moment, loops_at, replay, site_at
from harness.worker.events import Log, Value
from harness.worker.value_text import object_of, ref_of

# States are compared in full at most this often.
MAX_COMPARISONS = 300
MIN_PASSES = 20
# Each round may make new objects, which differ from the last round's only in this.
_OBJECT_NUMBER = re.compile(r"'(?:ref|number)': \d+")


class Repeat(NamedTuple):
    """Two steps at the same line, with the same state."""

    first: int
    again: int


def _running_calls(log: Log) -> Iterator[tuple[int, int]]:
    """Yields each call on the stack at the last step, innermost first, with the site it is at."""
    event = log["events"][-1]
    index: int | None = event["call"]
    site = event["site"]
    while index is not None:
        yield index, site
        call = log["calls"][index]
        if (index := call["parent"]) is not None:
            site = site_at(log, log["calls"][index]["site"], call["line"])


def running_loops(log: Log) -> list[list[int]]:
    """Returns the steps at the header of each loop that the run ended in, innermost first."""
    places = {call: loops_at(log["sites"], site) for call, site in _running_calls(log)}
    passes: dict[tuple[int, int], list[int]] = {
        (call, loop): [] for call, loops in places.items() for loop in reversed(loops)
    }
    for position, event in enumerate(log["events"]):
        inside = loops_at(log["sites"], event["site"])
        for loop in places.get(event["call"], ()):
            steps = passes[event["call"], loop]
            if event["site"] == loop and event.get("outcome"):
                steps.append(position)
            elif event["site"] == loop or (loop not in inside and not _is_choice(log, position)):
                steps.clear()
    return [steps for steps in passes.values() if steps]


def _is_choice(log: Log, position: int) -> bool:
    """One in a `while`'s own condition is outside the loop, but does not leave it."""
    return log["sites"][log["events"][position]["site"]]["kind"] == "choice"


def find_repeat(log: Log) -> Repeat | None:
    """Returns where a `while` that never ended, or a call that never returned, came round."""
    if not log["events"]:
        return None
    events = log["events"]
    groups = [
        steps
        for steps in running_loops(log)
        if log["sites"][events[steps[0]]["site"]]["kind"] == "while"
    ]
    running = {call for call, _ in _running_calls(log) if not log["calls"][call].get("is_resumed")}
    entries = [
        position
        for position, event in enumerate(events)
        if event["kind"] == "call" and event["call"] in running
    ]
    repeats = (_first_repeat(log, steps) for steps in [*groups, entries] if len(steps) > 1)
    return next((repeat for repeat in repeats if repeat and _goes_round(log, repeat)), None)


def _goes_round(log: Log, repeat: Repeat) -> bool:
    """Returns whether the next two rounds are alike, since a callee may have state of its own."""
    length = repeat.again - repeat.first

    def round_from(start: int) -> str:
        events = log["events"][start + 1 : start + 1 + length]
        parts = [
            [
                event["site"],
                event.get("variables"),
                event.get("seen"),
                *event.get("objects", {}).values(),
            ]
            for event in events
        ]
        return _OBJECT_NUMBER.sub("", repr(parts))

    return round_from(repeat.again) == round_from(repeat.again + length)


def _first_repeat(log: Log, steps: list[int]) -> Repeat | None:
    wanted = set(steps)
    outlines = {
        moment.position: _outline(moment) for moment in replay(log) if moment.position in wanted
    }
    counts = Counter(outlines.values())
    suspects = [step for step, outline in outlines.items() if counts[outline] > 1]
    wanted, seen = set(suspects[:MAX_COMPARISONS]), dict[str, int]()
    for moment in replay(log) if wanted else ():
        if moment.position in wanted and (state := _state(moment)):
            if state in seen:
                return Repeat(seen[state], moment.position)
            seen[state] = moment.position
    return None


def _outline(moment: Moment) -> str:
    """Returns what is quick to read of the state: the scalars, and the containers' lengths."""

    def outline(value: Value) -> Any:
        obj = object_of(value, moment.objects)
        return obj["length"] if obj and obj["kind"] != "object" else value

    return repr([moment.event["site"], *map(outline, moment.variables.values())])


def _state(moment: Moment) -> str | None:
    """Returns all that the call can see, or None where the log does not have all of that."""
    parts: list[Any] = [moment.event["site"], list(moment.variables)]
    waiting, places = list(moment.variables.values()), dict[int, int]()
    for value in waiting:
        number, obj = ref_of(value), object_of(value, moment.objects)
        if number is None:
            if isinstance(value, dict) and _is_opaque(str(value.get("text"))):
                return None
            parts.append(value)
        elif not obj or obj["length"] > len(obj["items"]):
            return None
        elif number in places and obj["kind"] != "tuple":
            parts.append(("again", places[number]))
        else:
            places[number] = len(places)
            # A container goes by what it holds, and an object by its identity too.
            parts.append((obj["name"], obj["length"], obj["kind"] == "object" and number))
            waiting += [*obj.get("keys", ()), *obj["items"]]
    return repr(parts)


def _is_opaque(text: str) -> bool:
    """An iterator, a huge number and a long string are logged only in outline."""
    return text.startswith(("<", "(", '"'))


def longest_loop(log: Log) -> list[int]:
    """Returns the passes of the innermost loop that took up most of the log, if there is one."""
    loops = running_loops(log) if log["events"] else []
    half = len(log["events"]) // 2
    return next((steps for steps in loops if len(steps) >= MIN_PASSES and steps[0] < half), [])
