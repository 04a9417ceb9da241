"""Sums up a run: how often each site ran, how long it took, and what came again and again."""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.worker.calls import Call
from harness.worker.events import Profile, Repeat, Site
from harness.worker.heap import CONTAINERS
from harness.worker.hooks import Hooks, T
from harness.worker.snapshots import parameters, summary, variables
from harness.worker.steps import StepCounter

# A backstop, in CPU time, for lines that each do much work inside a builtin.
MAX_SECONDS = 1.0
MAX_ITEM_LENGTH = 50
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
            "sizes": [{} for _ in sites],
            "repeats": [],
            "cut": False,
        }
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
            profile["sizes"][site] = {
                name: (type(value).__name__, len(value)) for name, value in sized
            }
        # CPU time is slow to read, and cannot run out before the time on the clock has.
        if now > self._deadline and time.process_time() > self._cpu_deadline:
            self._steps.budget = 0
        self._steps.take()
        self._last = _now()

    def enter(self, site: int) -> None:
        frame = sys._getframe(1)
        values = frame.f_locals
        arguments = [values[name] for name in parameters(frame)]
        self._alive.update(
            (id(argument), argument) for argument in arguments if not _is_plain(argument)
        )
        self._repeats[site][
            tuple(
                argument if _is_plain(argument) else _Same(id(argument)) for argument in arguments
            )
        ] += 1
        self._last = _now()
        self._count(site)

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

    def repeats(self) -> Iterator[Repeat]:
        for site, counts in self._repeats.items():
            ((key, times),) = counts.most_common(1)
            if times > 1 and key:
                values = (
                    self._alive[argument.id] if isinstance(argument, _Same) else argument
                    for argument in key
                )
                text = ", ".join(map(summary, values))
                yield {"site": site, "text": text, "times": times, "distinct": len(counts)}


class _Same(NamedTuple):
    id: int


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
