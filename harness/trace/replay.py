"""The state of a run at each event of its log."""

from collections import ChainMap, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from harness.worker.events import Event, HeapObject, Log, Site, Splice, Value, Variables
from harness.worker.value_text import HeapObjects, object_of, show

MAX_PLAIN_DEPTH = 4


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
    # The objects that the event changed, as they are now.
    changed: HeapObjects

    def texts(self) -> dict[str, str]:
        return {name: show(value, self.objects) for name, value in self.variables.items()}

    def spelled_out(self) -> str:
        """Returns the condition with the values that it met, and dots for what was skipped."""
        seen = self.event.get("seen", {})
        if not seen or not self.site["pieces"]:
            return ""
        texts = {int(index): show(value, self.objects, 1) for index, value in seen.items()}
        pieces = self.site["pieces"][: self.site["pieces"].index(max(texts)) + 1]
        parts = [piece if isinstance(piece, str) else texts.get(piece, "…") for piece in pieces]
        return "".join(parts) + self.site["endings"][max(texts)]


def replay(log: Log) -> Iterator[Moment]:
    objects: dict[int, HeapObject | None] = {}
    frames: defaultdict[int, Variables] = defaultdict(dict)
    for position, event in enumerate(log["events"]):
        changed = {
            int(number): _applied(change, objects.get(int(number)))
            for number, change in event.get("objects", {}).items()
        }
        before = frames[event["call"]]
        frames[event["call"]] = now = before | event.get("variables", {})
        site = log["sites"][event["site"]]
        yield Moment(
            position, event, site, now, ChainMap(changed, objects), before, objects, changed
        )
        objects.update(changed)


def _applied(change: HeapObject | Splice | None, old: HeapObject | None) -> HeapObject | None:
    if not change or "kind" in change:
        return cast(HeapObject | None, change)
    assert old
    start, stop = change["start"], change["stop"]
    new = old.copy()
    new["length"] = change["length"]
    new["items"] = old["items"][:start] + change["items"] + old["items"][stop:]
    if "keys" in old:
        new["keys"] = old["keys"][:start] + change["keys"] + old["keys"][stop:]
    return new


def count_steps(log: Log) -> int:
    """Returns how far the run had come by the log's end. Some events are no steps of its own."""
    extra = sum(event["kind"] == "raise" for event in log["events"])
    extra += sum(call.get("is_resumed", False) for call in log["calls"])
    return log["skipped"] + len(log["events"]) - extra


def loops_at(sites: list[Site], site: int) -> list[int]:
    """Returns the headers of the loops around a site, with itself if it is one."""
    is_header = sites[site]["kind"] in ("for", "while")
    return [*sites[site]["loops"], site] if is_header else sites[site]["loops"]


def site_at(log: Log, definition: int, line: int) -> int:
    """Returns the last site of a function that starts on this line or above it."""
    function = log["sites"][definition]["function"]
    return max(
        (
            index
            for index, site in enumerate(log["sites"][definition:], definition)
            if site["function"] == function and site["source"] and site["line"] <= line
        ),
        default=definition,
    )


def site_of(log: Log, event: Event) -> int:
    """A raise, and a call that is taken up midway, have only their function's site and a line."""
    is_midway = event["line"] != log["sites"][event["site"]]["line"]
    return site_at(log, event["site"], event["line"]) if is_midway else event["site"]


def recursive_sites(log: Log) -> set[int]:
    """Returns the functions that were entered while they were running."""
    running: list[frozenset[int]] = []
    recursive = set()
    for call in log["calls"]:
        above = frozenset() if call["parent"] is None else running[call["parent"]]
        if call["site"] in above:
            recursive.add(call["site"])
        running.append(above | {call["site"]})
    return recursive


def plain(value: Value, objects: HeapObjects, depth: int = MAX_PLAIN_DEPTH) -> Any:
    """Returns a logged value as Python, with a stand-in that goes by identity for an object."""
    obj = object_of(value, objects)
    if not obj or obj["kind"] == "object" or not depth:
        return tuple(value.items()) if isinstance(value, dict) else value
    items = [plain(item, objects, depth - 1) for item in obj["items"]]
    if "keys" in obj:
        return [(plain(key, objects, depth - 1), item) for key, item in zip(obj["keys"], items)]
    return items
