"""Tells apart the uses of one name, such as the `i` of one loop and the `i` of the next.

A live range is a set of assignments whose values reach the same readers, with those readers.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from harness.trace.replay import Moment, loops_at, replay
from harness.worker.events import Log


class Mention(NamedTuple):
    name: str
    # Below 0 for a write among steps that were skipped.
    site: int
    is_write: bool


Writes = Mapping[str, Mention]


def with_writes(log: Log) -> Iterator[tuple[Moment, Writes, Writes]]:
    """Yields each moment with the last write of each variable of its call, before it and after."""
    frames: dict[int, Writes] = {}
    for moment in replay(log):
        event = moment.event
        before = frames.get(event["call"], {})
        # What the call did not assign, it was given.
        call = log["calls"][event["call"]]
        given_at = ~call["site"] if call.get("is_resumed") else call["site"]
        new = {name: given_at for name in event.get("variables", ()) if name not in before}
        if event["kind"] != "raise" and (moment.site["kind"] != "for" or event["outcome"]):
            new |= dict.fromkeys(moment.site["writes"], event["site"])
        after = {**before, **{name: Mention(name, site, True) for name, site in new.items()}}
        frames[event["call"]] = after
        yield moment, before, after


class LiveRanges:
    def __init__(self, log: Log) -> None:
        self._sites = log["sites"]
        self._leaders: dict[Mention, Mention] = {}
        replaced: dict[Mention, Mention] = {}
        for moment, before, after in with_writes(log):
            site = moment.event["site"]
            for name in moment.site["reads"]:
                if name in before:
                    self._join(before[name], Mention(name, site, False))
            for name in moment.site["writes"]:
                if name in before and moment.site["kind"] != "for":
                    replaced[after[name]] = before[name]
                    if name in moment.site["reads"]:
                        self._join(before[name], after[name])
        # A value that the run ended before reading is most likely a next value of the same thing.
        for write, earlier in replaced.items():
            if write not in self._leaders:
                self._join(earlier, write)
        self._members: defaultdict[Mention, list[int]] = defaultdict(list)
        self._changing_loops: defaultdict[Mention, set[int]] = defaultdict(set)
        for mention in self._leaders:
            if mention.site >= 0:
                self._members[self.of(mention)].append(mention.site)
            if mention.site >= 0 and mention.is_write:
                self._changing_loops[self.of(mention)].update(loops_at(self._sites, mention.site))

    def _join(self, one: Mention, other: Mention) -> None:
        self._leaders.setdefault(one, one)
        self._leaders.setdefault(other, other)
        self._leaders[self.of(other)] = self.of(one)

    def of(self, mention: Mention) -> Mention:
        """Returns the mention that stands for its live range."""
        while (leader := self._leaders.get(mention, mention)) != mention:
            mention = leader
        return mention

    def covers(self, live_range: Mention, site: int) -> bool:
        """A range lasts for the innermost loop that holds it all, or else until the next loop."""
        members = self._members.get(live_range, [site])
        around = set.intersection(*(set(loops_at(self._sites, member)) for member in members))
        if around:
            return max(around) in loops_at(self._sites, site)
        return not any(self._outer_loops(site, range(max(members) + 1, site + 1)))

    def waits_for(self, live_range: Mention, site: int, use: int) -> bool:
        """Returns whether a loop that leaves it alone comes first, as for a final `dp[n]`."""
        start = min(loops_at(self._sites, site), default=site)
        passed = {*self._changing_loops[live_range], *loops_at(self._sites, use)}
        return any(loop not in passed for loop in self._outer_loops(site, range(start, use)))

    def _outer_loops(self, site: int, among: range) -> Iterator[int]:
        """Yields the outermost loops of this site's function."""
        function = self._sites[site]["function"]
        for other in among:
            if (
                loops_at(self._sites, other) == [other]
                and self._sites[other]["function"] == function
            ):
                yield other
