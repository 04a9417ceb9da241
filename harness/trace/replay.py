"""The state of a run at each event of its log."""

import re
from collections import ChainMap, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.worker.events import Event, Log, Site, Thing, Value, Variables
from harness.worker.value_text import Things, show, thing_of

MAX_PLAIN_DEPTH = 4
_BOOLEAN_OPERATOR = re.compile(r" (?:and|or) ")


class Moment(NamedTuple):
    """The state at one event. It is valid only until the next moment is asked for."""

    position: int
    event: Event
    site: Site
    variables: Variables
    things: Things
    # The same two, as they were before the event.
    variables_before: Variables
    things_before: Things

    def texts(self) -> dict[str, str]:
        return {name: show(value, self.things) for name, value in self.variables.items()}

    def spelled_out(self) -> str:
        """Returns the condition with the values that it met, and dots for what was skipped."""
        seen = self.event.get("seen", {})
        texts = {int(index): show(value, self.things, 1) for index, value in seen.items()}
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
    things: dict[int, Thing] = {}
    frames: defaultdict[int, Variables] = defaultdict(dict)
    for position, event in enumerate(log["events"]):
        changed = {int(number): thing for number, thing in event.get("things", {}).items()}
        before = frames[event["call"]]
        frames[event["call"]] = now = before | event.get("variables", {})
        site = log["sites"][event["site"]]
        yield Moment(position, event, site, now, ChainMap(changed, things), before, things)
        things.update(changed)


def plain(value: Value, things: Things, depth: int = MAX_PLAIN_DEPTH) -> Any:
    """Returns a logged value as Python, with a stand-in that goes by identity for an object."""
    thing = thing_of(value, things)
    if not thing or thing["kind"] == "object" or not depth:
        return tuple(value.items()) if isinstance(value, dict) else value
    items = [plain(item, things, depth - 1) for item in thing["items"]]
    if "keys" in thing:
        return [(plain(key, things, depth - 1), item) for key, item in zip(thing["keys"], items)]
    return items
