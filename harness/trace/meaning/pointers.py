"""Which variables point into which containers, and for which steps."""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from typing import NamedTuple

from harness.trace.meaning.live_ranges import LiveRanges, Mention, Writes, with_writes
from harness.trace.replay import Moment, site_of
from harness.worker.events import Log, Lookup, Value

_HALVING = re.compile(r"/|>>")


class Container(NamedTuple):
    """A variable and the fields taken from it. Axis 1 is that of its rows' items."""

    path: tuple[str, ...]
    axis: int


class Pointer(NamedTuple):
    """The run indexed the container with this variable plus this offset."""

    name: str
    offset: int
    path: tuple[str, ...]
    axis: int


def pointers_by_step(log: Log) -> dict[int, list[Pointer]]:
    """Returns the pointers of a call, for each step at which they change."""
    ranges = LiveRanges(log)
    uses = _Uses(log, ranges)
    pointers = uses.pointers()

    @cache
    def is_shown(live_range: Mention, site: int) -> bool:
        first_use = uses.first_sites.get(live_range, site)
        return ranges.covers(live_range, site) and not ranges.waits_for(live_range, site, first_use)

    shown: dict[int, list[Pointer]] = {}
    changes = {}
    for moment, _, writes in with_writes(log):
        event, site = moment.event, site_of(log, moment.event)
        ended = (
            moment.site["writes"] if moment.site["kind"] == "for" and not event["outcome"] else ()
        )
        now = [
            pointer
            for name, write in writes.items()
            if (live_range := ranges.of(write)) in pointers
            and name not in ended
            and is_shown(live_range, site)
            for pointer in pointers[live_range]
        ]
        if now != shown.get(event["call"], []):
            changes[moment.position] = shown[event["call"]] = now
    return changes


def _container(lookups: list[Lookup], lookup: Lookup) -> Container | None:
    if lookup["path"]:
        return Container(tuple(lookup["path"]), 0)
    if lookup["outer"] is not None and (path := lookups[lookup["outer"]]["path"]):
        return Container(tuple(path), 1)
    return None


class _Uses:
    """How each live range was used as an index, and which are the two ends of a midpoint."""

    def __init__(self, log: Log, ranges: LiveRanges) -> None:
        self._log, self._lookups, self._ranges = log, log["lookups"], ranges
        self.first_sites: dict[Mention, int] = {}
        self._offsets: defaultdict[Mention, defaultdict[Container, Counter[int]]] = defaultdict(
            lambda: defaultdict(Counter)
        )
        # For each midpoint, which is an assignment or a lookup: the pairs it always lay between.
        self._ends: dict[Mention | int, set[tuple[Mention, ...]]] = {}
        for moment, before, after in with_writes(log):
            self._take(moment, before, after)

    def _take(self, moment: Moment, before: Writes, after: Writes) -> None:
        halves = _HALVING.search(moment.site["source"])
        for access in moment.event.get("accesses", ()):
            lookup = self._lookups[access["lookup"]]
            if not (container := _container(self._lookups, lookup)):
                continue
            # `enumerate` gives its index only once it has read the item.
            writes = after if lookup["kind"] == "loop" else before
            for name, offset in lookup["pointers"]:
                if name in writes:
                    live_range, site = (
                        self._ranges.of(writes[name]),
                        site_of(self._log, moment.event),
                    )
                    self._offsets[live_range][container][offset] += 1
                    self.first_sites[live_range] = min(site, self.first_sites.get(live_range, site))
            if _HALVING.search(lookup["key"]):
                self._narrow(access["lookup"], access.get("key"), moment, before)
        for name in moment.site["writes"] if halves and moment.event["kind"] != "raise" else ():
            if name in after:
                self._narrow(after[name], moment.variables.get(name), moment, before)

    def _narrow(
        self, midpoint: Mention | int, value: Value, moment: Moment, writes: Writes
    ) -> None:
        numbers = {
            self._ranges.of(writes[name]): number
            for name in moment.site["reads"]
            if name in writes and type(number := moment.variables_before.get(name)) is int
        }
        pairs: set[tuple[Mention, ...]] = {
            (one, other)
            for (one, low), (other, high) in combinations(numbers.items(), 2)
            if type(value) is int and abs(2 * value - low - high) <= 1
        }
        self._ends[midpoint] = self._ends.get(midpoint, pairs) & pairs

    def pointers(self) -> dict[Mention, list[Pointer]]:
        offsets = {
            live_range: {container: _usual(counts) for container, counts in containers.items()}
            for live_range, containers in self._offsets.items()
        }
        for midpoint, pairs in self._ends.items():
            if isinstance(midpoint, int):
                container = _container(self._lookups, self._lookups[midpoint])
                inherited = {container: 0} if container else {}
            else:
                inherited = offsets.get(self._ranges.of(midpoint), {})
            for end in pairs.pop() if len(pairs) == 1 else ():
                offsets[end] = inherited | offsets.get(end, {})
        return {
            live_range: [Pointer(live_range.name, offset, *into) for into, offset in found.items()]
            for live_range, found in offsets.items()
        }


def _usual(offsets: Counter[int]) -> int:
    return 0 if 0 in offsets else offsets.most_common(1)[0][0]
