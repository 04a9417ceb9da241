"""The state of a run at each event of its log."""

import re
from collections import ChainMap, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.worker.events import Event, HeapObject, Log, Site, Value, Variables
from harness.worker.value_text import HeapObjects, object_of, show

MAX_PLAIN_DEPTH = 4
_BOOLEAN_OPERATOR = re.compile(r" (?:and|or) ")


class Moment(NamedTuple):
    """The state at one event. It is valid only until the next moment is asked for."""

    position: int
    event: Event
    site: Site
    variables: Variables
    objects: HeapObjects
    # The same two, as they were before the event.
    variables_before: Variables
    objects_before: HeapObjects

    def texts(self) -> dict[str, str]:
        return {name: show(value, self.objects) for name, value in self.variables.items()}

    def spelled_out(self) -> str:
        """Returns the condition with the values that it met, and dots for what was skipped."""
        seen = self.event.get("seen", {})
        texts = {int(index): show(value, self.objects, 1) for index, value in seen.items()}
        pieces = self.site["pieces"] if seen else []
        parts = [piece if isinstance(piece, str) else texts.get(piece, "…") for piece in pieces]
        if not parts or max(texts) == len(self.site["operands"]) - 1:
            return "".join(parts)
        # One ellipsis stands for all that a short circuit skipped at the end.
        end = pieces.index(max(texts)) + 1
        text, skipped = "".join(parts[:end]), "".join(parts[end:])
        operator = _BOOLEAN_OPERATOR.search(skipped)
        return f"{text}{skipped[: operator.end()]}…" if operator else text + skipped


def replay(log: Log) -> Iterator[Moment]:
    objects: dict[int, HeapObject] = {}
    frames: defaultdict[int, Variables] = defaultdict(dict)
    for position, event in enumerate(log["events"]):
        changed = {int(number): obj for number, obj in event.get("objects", {}).items()}
        before = frames[event["call"]]
        frames[event["call"]] = now = before | event.get("variables", {})
        site = log["sites"][event["site"]]
        yield Moment(position, event, site, now, ChainMap(changed, objects), before, objects)
        objects.update(changed)


def plain(value: Value, objects: HeapObjects, depth: int = MAX_PLAIN_DEPTH) -> Any:
    """Returns a logged value as Python, with a stand-in that goes by identity for an object."""
    obj = object_of(value, objects)
    if not obj or obj["kind"] == "object" or not depth:
        return tuple(value.items()) if isinstance(value, dict) else value
    items = [plain(item, objects, depth - 1) for item in obj["items"]]
    if "keys" in obj:
        return [(plain(key, objects, depth - 1), item) for key, item in zip(obj["keys"], items)]
    return items
