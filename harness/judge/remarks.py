"""What there is to say about an accepted solution: its time, and whether it earned the pass."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from harness.catalogue import solutions
from harness.judge.outcomes import Ticket
from harness.judge.reports import Comparison, Note
from harness.judge.runners import AnswerKey
from harness.judge.sessions import Session
from harness.problem.cases import Input
from harness.problem.definition import Kata
from harness.text import brief, duration

SLOW_FACTOR = 10
MEASURABLE_SECONDS = 0.025
# On a shared machine, two single runs of the same code differ by up to this.
SAME_WITHIN = 1.75
CHEAP_SECONDS = 0.05
LOOKUP_LINES = 60
Timings = dict[str, Ticket]


def case_label(kata: Kata, case: Input) -> str:
    """A case in a few words, with its preposition: "at n = 9", "on a long list"."""
    if len(case.text) < 30:
        shown = kata.entry.shown(case.args).items()
        return "at " + ", ".join(f"{name} = {brief(value)}" for name, value in shown)
    return f"on {case.why}" if case.worst else "on one of the small cases"


def time_references(key: AnswerKey, case: Input) -> Timings:
    """Queue the references on a case. The brute force would take too long."""
    timings = {key.ordinary.name: key.ask(case)}
    return timings | {each.name: key.run(each, case) for each in solutions.alternatives(key.kata)}


def appraise(
    session: Session, seconds: dict[Input, float], shown: Input, timings: Timings
) -> tuple[Comparison, Note | None]:
    """`seconds` has the solution's time on each case, and `timings` the references' on `shown`."""
    key, cases = session.key, list(seconds)
    slow = _slow_case(key, seconds)
    if slow and slow is not shown:
        shown, timings = slow, time_references(key, slow)
    times = _seconds(timings) | {"yours": seconds[shown]}
    shorter, longer = sorted((times["yours"], times[key.ordinary.name]))
    # A close race may still be chance, so it is run again if that is cheap.
    if SAME_WITHIN * shorter < longer < min(2.5 * shorter, CHEAP_SECONDS):
        key.forget(shown)
        again = _seconds({"yours": session.alone(shown)} | time_references(key, shown))
        times = {name: min(time, again.get(name, time)) for name, time in times.items()}
    in_order = sorted(times.items(), key=lambda item: (item[0] != "yours", -item[1]))
    comparison = Comparison(shown, dict(in_order))
    if slow:
        return comparison, _slow_note(key, comparison)
    return comparison, _scan_note(session, cases) or _lookup_note(session, cases)


def _seconds(timings: Timings) -> dict[str, float]:
    outcomes = {name: ticket.outcome() for name, ticket in timings.items()}
    return {name: outcome.seconds for name, outcome in outcomes.items() if outcome.returned}


def _slow_case(key: AnswerKey, seconds: dict[Input, float]) -> Input | None:
    """The longest-running case on which the solution is far behind the ordinary reference."""
    # The first case also bears one-off costs, such as an import inside the method.
    for case in sorted(list(seconds)[1:], key=lambda case: -seconds[case]):
        if seconds[case] < MEASURABLE_SECONDS:
            break
        # The reference may have a lucky shortcut on one case, so its hardest counts too.
        hardest = max(
            (key.ask(each).outcome().seconds for each in seconds if each.worst), default=0
        )
        if seconds[case] > max(SLOW_FACTOR * key.ask(case).outcome().seconds, 2 * hardest):
            return case
    return None


def _slow_note(key: AnswerKey, comparison: Comparison) -> Note:
    yours, theirs = comparison.seconds["yours"], comparison.seconds[key.ordinary.name]
    return Note(
        "slow",
        f"Right, but slow: {case_label(key.kata, comparison.case)} yours takes {duration(yours)}, "
        f"{yours / max(theirs, 1e-6):,.0f} times as long as the ordinary answer. "
        "What work does it do that it could skip?",
    )


def _scan_note(session: Session, cases: Sequence[Input]) -> Note | None:
    """Where the target is log n, a scan is too quick to time, so its reads are counted."""
    kata = session.kata
    if not (kata.growth and kata.growth.target == "1" and type(cases[-1].args[0]) is list):
        return None
    probes = {case: session.alone(case, probe="reads") for case in cases if case.worst}
    for case, ticket in probes.items():
        reads, length = ticket.outcome().facts.get("reads", 0), len(case.args[0])
        if reads > length / 4 > 100:
            return Note(
                "slow",
                f"Right, but slow: yours makes {reads:,} reads of a list of {length:,}, where a "
                "few dozen are enough. What can one look tell you about the rest?",
            )
    return None


def _lookup_note(session: Session, cases: Sequence[Input]) -> Note | None:
    """The answers must stand in the source, and next to nothing may run."""
    if session.kata.worst:
        return None  # There are too many inputs for a table.
    source = session.solution.source
    words = {*re.findall(r"\d+", source), *re.findall(r"""(?<=['"])[^'"\s]+(?=['"])""", source)}
    answers = [set(_leaves(session.key.expected(case).value)) for case in cases]
    telling = [answer for answer in answers if any(len(leaf) > 1 for leaf in answer)]
    if len(telling) < 3 or sum(answer <= words for answer in telling) < 0.8 * len(telling):
        return None
    lines = session.alone(cases[-1], probe="lines").outcome().facts.get("lines")
    if lines is None or lines > LOOKUP_LINES:
        return None
    return Note(
        "lookup_table",
        "Your code looks the answers up. That passes, but an interviewer would ask: "
        "how would you work out the next one?",
    )


def _leaves(answer: Any) -> Iterator[str]:
    if isinstance(answer, list):
        for item in answer:
            yield from _leaves(item)
    else:
        yield str(answer)
