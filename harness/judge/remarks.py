"""What there is to say about an accepted solution."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from harness.judge.outcomes import Ticket
from harness.judge.reports import Comparison, Note
from harness.judge.runners import AnswerKey
from harness.judge.sessions import Session
from harness.spec import solutions
from harness.spec.cases import Input
from harness.spec.definition import Kata
from harness.spec.phrasing import duration

SLOW_FACTOR = 10
MEASURABLE_SECONDS = 0.025
LOOKUP_LINES = 60


def case_label(kata: Kata, case: Input) -> str:
    """A case in a few words, to follow "at" or "on"."""
    typed = (
        ", ".join(f"{name} = {value}" for name, value in kata.entry.shown(case.args).items())
        if len(case.text) < 30
        else ""
    )
    return typed or case.why or "a random input"


def time_references(key: AnswerKey, case: Input) -> dict[str, Ticket]:
    """Queue the references on a case. The brute force would take too long."""
    others = [
        reference
        for reference in solutions.references(key.kata)
        if reference.name not in (solutions.BRUTE_FORCE, key.ordinary.name)
    ]
    return {key.ordinary.name: key.ask(case)} | {each.name: key.run(each, case) for each in others}


def comparison(case: Input, yours: float, references: dict[str, Ticket]) -> Comparison:
    outcomes = {name: ticket.outcome() for name, ticket in references.items()}
    times = {name: outcome.seconds for name, outcome in outcomes.items() if outcome.returned}
    slowest_first = sorted(times.items(), key=lambda item: -item[1])
    return Comparison(case, {"yours": yours} | dict(slowest_first))


def slow_case(key: AnswerKey, seconds: dict[Input, float]) -> Input | None:
    """The longest-running case on which the solution is far behind the ordinary reference."""
    for case in sorted(seconds, key=lambda case: -seconds[case]):
        if seconds[case] < MEASURABLE_SECONDS:
            break
        # On a tiny case, a one-off cost such as an import would pass for slowness.
        theirs = key.ask(case).outcome().seconds
        if seconds[case] > SLOW_FACTOR * theirs and (
            case.origin == "worst" or case is not next(iter(seconds))
        ):
            return case
    return None


def slow_note(key: AnswerKey, timing: Comparison) -> Note:
    yours, theirs = timing.seconds["yours"], timing.seconds[key.ordinary.name]
    return Note(
        "slow",
        f"Right, but slow: on {case_label(key.kata, timing.case)} yours takes {duration(yours)}, "
        f"{yours / max(theirs, 1e-6):,.0f} times as long as the ordinary answer. "
        "What work does it do that it could skip?",
    )


def lookup_note(session: Session, cases: Sequence[Input]) -> Note | None:
    """The answers must stand in the source, and next to nothing may run."""
    if cases[-1].origin not in ("every", "example", "edge") or session.kata.worst:
        return None
    words = set(re.findall(r"[^\s,:\[\]{}'\"]+", session.solution.source)) | set(
        re.findall(r"\d+", session.solution.source)
    )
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
