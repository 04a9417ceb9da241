"""Sums up a run: how often each site ran, how long it took, and what came again and again."""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.worker.bulk import bulk_of
from harness.worker.calls import Call
from harness.worker.events import Profile, Repeat, Site
from harness.worker.heap import CONTAINERS
from harness.worker.hooks import Hooks, T
from harness.worker.snapshots import parameters, summary, variables
from harness.worker.steps import StepCounter

# A backstop, in CPU time, for lines that each do much work inside a builtin.
MAX_SECONDS = 1.0
MAX_ITEM_LENGTH, SHORT_LIST = 50, 20
# A step that is counted takes about as long as this many that are not.
PLAIN_STEPS_PER_REPORT = 20
_now = time.perf_counter


def _is_plain(value: Any) -> bool:
    return type(value) in (int, str, bool) or (type(value) is tuple and all(map(_is_plain, value)))


class _Counter(Hooks):
    def __init__(self, sites: list[Site], steps: StepCounter) -> None:
        self._sites, self._steps = sites, steps
        self.profile: Profile = {
            "runs": [0] * len(sites),
            "held": [0] * len(sites),
            "seconds": [0.0] * len(sites),
            "types": [[[] for _ in site["operands"]] for site in sites],
            "bulk_steps": [0.0] * len(sites),
            "bulk_words": [""] * len(sites),
            "repeats": [],
            "cut": False,
            "is_timed_out": False,
        }
        self._bulk_per_run = [0.0] * len(sites)
        self._repeats: defaultdict[int, Counter[Any]] = defaultdict(Counter)
        # Arguments that go by their id are kept alive, so that no other can take it.
        self._alive: dict[int, Any] = {}
        self._last = _now()
        self._deadline = self._last + MAX_SECONDS
        self._cpu_deadline = time.process_time() + MAX_SECONDS

    def _count(self, site: int) -> None:
        """Counts a run of the site, and charges it the time since the last report."""
        profile, now = self.profile, _now()
        profile["seconds"][site] += now - self._last
        runs = profile["runs"][site] = profile["runs"][site] + 1
        if runs > 1 and runs.bit_count() == 1:
            scope = variables(sys._getframe(2)).items()
            sized = (
                (name, value) for name, value in scope if isinstance(value, (str, *CONTAINERS))
            )
            sizes = {name: (type(value).__name__, len(value)) for name, value in sized}
            bulk = bulk_of(self._sites[site], sizes)
            self._bulk_per_run[site] = bulk.steps if bulk else 0
            profile["bulk_words"][site] = bulk.words if bulk else profile["bulk_words"][site]
        if bulk_steps := self._bulk_per_run[site]:
            profile["bulk_steps"][site] += bulk_steps
            self._steps.taken += int(bulk_steps / PLAIN_STEPS_PER_REPORT)
        # CPU time is slow to read, and cannot run out before the time on the clock has.
        if now > self._deadline and time.process_time() > self._cpu_deadline:
            self._steps.budget, profile["is_timed_out"] = 0, True
        self._steps.take()
        self._last = _now()

    def enter(self, site: int) -> None:
        frame = sys._getframe(1)
        values = frame.f_locals
        arguments = [values[name] for name in parameters(frame)]
        self._repeats[site][tuple(map(self._key, arguments))] += 1
        self._last = _now()
        self._count(site)

    def _key(self, argument: Any) -> Any:
        """A short list goes by its items, since a backtracking search changes it between calls."""
        if _is_plain(argument):
            return argument
        items = tuple(argument) if type(argument) is list and len(argument) < SHORT_LIST else None
        if items is not None and _is_plain(items):
            return _Items(items)
        self._alive[id(argument)] = argument
        return _Same(id(argument), len(argument) if type(argument) in CONTAINERS else 0)

    def done(self, site: int) -> None:
        self._count(site)

    def see(self, site: int, operand: int, value: T) -> T:
        types = self.profile["types"][site][operand]
        if type(value).__name__ not in types:
            types.append(type(value).__name__)
        if not self._sites[site]["pieces"]:  # It is no operand of a condition, but being queued.
            item: Any = value
            item = tuple(item[:MAX_ITEM_LENGTH]) if type(item) is list else item
            if _is_plain(item):
                self._repeats[site][item,] += 1
        return value

    def branch(self, site: int, condition: object) -> bool:
        if outcome := bool(condition):
            self.profile["held"][site] += 1
        self._count(site)
        return outcome

    def give(self, site: int, value: T) -> T:
        self._count(site)
        return value

    def _argument_of(self, key: Any) -> Any:
        if isinstance(key, _Items):
            return list(key.items)
        return self._alive[key.id] if isinstance(key, _Same) else key

    def repeats(self) -> Iterator[Repeat]:
        for site, counts in self._repeats.items():
            ((key, times),) = counts.most_common(1)
            if times > 1 and key:
                text = ", ".join(summary(self._argument_of(part)) for part in key)
                yield {"site": site, "text": text, "times": times, "distinct": len(counts)}


class _Same(NamedTuple):
    id: int
    length: int


class _Items(NamedTuple):
    items: tuple[Any, ...]


def record_profile(call: Call) -> None:
    steps = call.program.steps
    counter = _Counter(call.program.sites, steps)
    call.facts["profile"] = counter.profile
    try:
        with call.program.reporting_to(counter):
            call.run()
    finally:
        counter.profile["cut"] = steps.taken > steps.budget
        counter.profile["repeats"] = list(counter.repeats())
