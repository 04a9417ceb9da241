"""The values that a line met on the failing input."""

import re
from itertools import islice, takewhile

from harness.text import plural
from harness.trace.replay import Moment, replay
from harness.worker.events import Log
from harness.worker.value_text import object_of, show

MAX_NAMED = 4


def _facts(moment: Moment, text: str, *, before: bool, with_types: bool = False) -> str:
    variables = moment.variables_before if before else moment.variables
    objects = moment.objects_before if before else moment.objects
    facts = []
    for name in dict.fromkeys(re.findall(r"(?<![\w.])(?:self\.)?[A-Za-z_]\w*", text)):
        if name not in variables:
            continue
        value = variables[name]
        obj = object_of(value, objects)
        if obj and obj["kind"] != "object" and with_types:
            facts.append(f"{name} is {show(value, objects, 1)}, a {obj['name']}")
        elif obj and obj["kind"] == "dict" and obj["length"] <= MAX_NAMED:
            facts.append(f"{name} is {show(value, objects, 1)}")
        elif obj and obj["kind"] != "object" and (not before or obj["length"] > MAX_NAMED):
            facts.append(f"{name} has {plural(obj['length'], 'item')}")
        elif isinstance(value, str) and f"{name}[" in text and not before:
            facts.append(f"{name} has {plural(len(value), 'character')}")
        else:
            facts.append(f"{name} is {show(value, objects, 1)}")
    *others, last = facts[:MAX_NAMED] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def at_the_exception(log: Log, line: int, text: str, *, with_types: bool) -> str:
    for moment in islice(replay(log), _last_unwinding(log), None):
        if moment.event["line"] == line:
            at_first, now = (
                _facts(one, text, before=False, with_types=with_types)
                for one in (next(iter(replay(log))), moment)
            )
            # What is as it came in is the input, which the check has shown.
            return now if now != at_first else ""
    return ""


def _last_unwinding(log: Log) -> int:
    """Returns the index of the event at which the exception that ended the run began."""
    kinds = [event["kind"] for event in log["events"]]
    return len(kinds) - len(list(takewhile("raise".__eq__, reversed(kinds))))


def at_a_condition(log: Log, line: int, fixed: Log | None) -> str:
    """Describes the line's condition, where the fixed code first decides otherwise."""
    events = fixed["events"] if fixed else []
    others = (event["outcome"] for event in events if event["line"] == line and "outcome" in event)
    for moment in replay(log):
        event = moment.event
        if (
            event["line"] == line
            and "outcome" in event
            and next(others, event["outcome"]) != event["outcome"]
            and moment.site["kind"] != "for"
        ):
            facts = _facts(moment, moment.site["source"], before=True)
            return f"On this input it was {event['outcome']}, where {facts}." if facts else ""
    return ""
