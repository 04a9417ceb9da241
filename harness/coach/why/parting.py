"""The first step at which a variable parts from its counterpart in the nearest reference.

Two variables are counterparts if they take the same values, in the same order, on the passing
runs. Of the reference only one value is given away: never a name, or any code.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from harness.coach.why.experiments import Clue, Experiments
from harness.coach.why.watched_runs import Watched
from harness.problem.entries.design import Design
from harness.trace.replay import replay
from harness.worker.events import Log
from harness.worker.value_text import show

# They must be alike on this share of the passing runs, and on so many where they change.
MIN_SHARE_ALIKE, MIN_TELLING_RUNS, MIN_DIFFERENT_HISTORIES = 0.8, 3, 2
# Where few runs pass, they must start alike, for so many values, on most of those that fail.
MIN_SHARED_START = 3
MIN_SHARE_PARTED = 0.6
MAX_SHOWN, MAX_VALUE_LENGTH = 3, 40


class Change(NamedTuple):
    text: str
    position: int
    line: int


Histories = dict[str, list[Change]]


class Parting(NamedTuple):
    position: int
    name: str
    yours: list[Change]
    # How many values they shared, and what the counterpart became then, if anything.
    shared: int
    instead: str | None
    alike: int


def histories(log: Log) -> Histories:
    """Returns the values that each variable took, one after another."""
    found: Histories = defaultdict(list)
    in_call: dict[tuple[int, str], str] = {}
    for moment in replay(log):
        event = moment.event
        if not event.keys() & {"variables", "objects"}:
            continue
        for name, value in moment.variables.items():
            text, changes = show(value, moment.objects), found[name]
            if in_call.get((event["call"], name)) != text and (
                not changes or changes[-1].text != text
            ):
                changes.append(Change(text, moment.position, event["line"]))
            in_call[event["call"], name] = text
    return found


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    runs = experiments.watched
    # Classes that keep their items in quite different ways have fields that agree by chance.
    if not runs or isinstance(experiments.kata.entry, Design):
        return
    yours = [histories(run.log) for run in runs]
    theirs = [
        [histories(log) if log and not log["cut"] else {} for log in logs]
        for logs in experiments.reference_logs
    ]
    matches = [(_counterparts(runs, yours, reference), reference) for reference in theirs]
    pairs, nearest = max(matches, key=lambda match: len(match[0]), default=({}, []))
    cleared = {name for name, _ in pairs if any(_never_parts(name, yours, one) for one in theirs)}
    definitions = {site["line"] for site in experiments.sites if site["kind"] == "def"}
    for run, own, other in zip(runs, yours, nearest):
        partings = (
            _parting(name, own.get(name, []), other.get(counterpart, []), alike, run)
            for (name, counterpart), alike in pairs.items()
            if not run.passed and name not in cleared
        )
        # A parameter takes its value from a call, so the `def` is not where it goes wrong.
        inside = (one for one in partings if one and _line_of(one) not in definitions)
        if first := min(inside, default=None):
            yield _clue(experiments.on_input(run.case.args), first)
            return


def _texts(histories: Histories, name: str) -> tuple[str, ...]:
    return tuple(change.text for change in histories.get(name, ()))


def _never_parts(name: str, yours: list[Histories], theirs: list[Histories]) -> bool:
    """Such a variable is right, though it may also resemble one that it parts from."""
    return any(
        all(_texts(own, name) == _texts(reference, other) for own, reference in zip(yours, theirs))
        for other in theirs[0]
    )


def _shared_start(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    differing = (at for at, pair in enumerate(zip(one, other)) if pair[0] != pair[1])
    return next(differing, min(len(one), len(other)))


def _counterparts(
    runs: list[Watched], yours: list[Histories], theirs: list[Histories]
) -> dict[tuple[str, str], int]:
    """Returns the pairs of names, each with the number of passing runs on which they are alike."""
    pairs, passing = {}, sum(run.passed for run in runs)
    names = (dict.fromkeys(name for one in side for name in one) for side in (yours, theirs))
    for name, other in product(*names):
        both = [
            (_texts(own, name), _texts(reference, other)) for own, reference in zip(yours, theirs)
        ]
        alike = [one for run, (one, two) in zip(runs, both) if run.passed and one == two]
        telling = [one for one in alike if len(one) > 1]
        is_telling = len(telling) >= MIN_TELLING_RUNS and len({*telling}) >= MIN_DIFFERENT_HISTORIES
        # Any two counters start alike, whatever they count.
        starts = {
            one[:MIN_SHARED_START]
            for one, two in both
            if _shared_start(one, two) >= MIN_SHARED_START
        }
        starts_alike = passing < MIN_TELLING_RUNS <= len(starts)
        # One that parts on few of the failing runs is not what makes them fail.
        parted = sum(one != two for run, (one, two) in zip(runs, both) if not run.passed)
        is_involved = parted >= MIN_SHARE_PARTED * (len(runs) - passing)
        if len(alike) >= MIN_SHARE_ALIKE * passing and is_involved and (is_telling or starts_alike):
            pairs[name, other] = len(telling) if is_telling else 0
    best = {
        name: max(count for (own, _), count in pairs.items() if own == name) for name, _ in pairs
    }
    return {pair: count for pair, count in pairs.items() if count == best[pair[0]]}


def _parting(
    name: str, yours: list[Change], theirs: list[Change], alike: int, run: Watched
) -> Parting | None:
    own, other = (tuple(change.text for change in side) for side in (yours, theirs))
    shared = _shared_start(own, other)
    shown = (*own[max(0, shared - 1) : shared + 1], *other[shared : shared + 1])
    if own == other or not yours or not theirs or max(map(len, shown)) > MAX_VALUE_LENGTH:
        return None
    instead = other[shared] if shared < len(other) else None
    if shared < len(own):
        return Parting(yours[shared].position, name, yours, shared, instead, alike)
    # A run that crashed had no chance to go on.
    return (
        Parting(len(run.log["events"]), name, yours, shared, instead, alike)
        if run.returned
        else None
    )


def _line_of(parting: Parting) -> int:
    return parting.yours[min(parting.shared, len(parting.yours) - 1)].line


def _clue(on_input: str, parting: Parting) -> Clue:
    _, name, yours, shared, instead, alike = parting
    before = [change.text for change in yours[:shared]][-MAX_SHOWN:]
    while len(before) > 1 and len(", ".join(before)) > MAX_VALUE_LENGTH:
        del before[0]
    so_far = f"`{name}` is {', then '.join(before)}"
    if shared == len(yours):
        own = f"{so_far}, and changes no more"
    else:
        text = yours[shared].text
        own = f"{so_far}, and here becomes {text}" if before else f"`{name}` starts as {text} here"
    theirs = (
        "changes no more"
        if instead is None
        else f"{'becomes' if before else 'starts as'} {instead}"
    )
    evidence = f"matches it on {alike} passing inputs" if alike else "matches it so far"
    text = f"{on_input}, {own}. In a right solution, the variable that {evidence} {theirs}."
    return Clue("parting", text, [_line_of(parting)])
