"""All that the page's scripts are told about a run."""

from typing import Literal, TypedDict

from harness.problem.definition import Kata
from harness.problem.sketches import sketch_queens
from harness.text import brief
from harness.trace.page.highlighting import Token, docstring_lines, highlighted
from harness.trace.page.roles import Role, roles_in
from harness.trace.pointers import Pointers, pointers_in, tables_in
from harness.trace.recording import Trace
from harness.trace.replay import replay
from harness.worker.events import Log

MAX_VALUE_LENGTH, MAX_INPUT_WIDTH = 2000, 64


class Fact(TypedDict):
    label: str
    text: str
    tone: Literal["", "good", "bad"]


class Contents(TypedDict):
    title: str
    whose: str
    verdict: Fact
    facts: list[Fact]
    lines: list[list[Token]]
    docstring_lines: int
    log: Log
    # By step: its condition with the values that it met.
    conditions: dict[int, str]
    pointers: Pointers
    tables: list[str]
    roles: dict[str, Role]
    is_search: bool
    # The side of the board, in a problem about queens.
    board: int | None


def contents(kata: Kata, trace: Trace) -> Contents:
    source, log = trace.solution.source, trace.log
    assert log
    return {
        "title": kata.title,
        "whose": trace.solution.name if trace.solution.shipped else "your code",
        "verdict": _verdict(trace),
        "facts": _inputs(kata, trace) + _answers(kata, trace),
        "lines": highlighted(source),
        "docstring_lines": docstring_lines(source),
        "log": log,
        "conditions": {
            moment.position: text for moment in replay(log) if (text := moment.spelled_out())
        },
        "pointers": pointers_in(source),
        "tables": sorted(tables_in(source)),
        "roles": roles_in(source),
        "is_search": kata.pattern == "backtracking",
        "board": trace.case.args[0] if kata.sketch is sketch_queens else None,
    }


def _verdict(trace: Trace) -> Fact:
    finding = trace.finding
    if not finding.passed:
        return Fact(label="✗", text=finding.verdict.replace("_", " ").capitalize(), tone="bad")
    if finding.expected and finding.expected.text:
        return Fact(label="✓", text="Right answer", tone="good")
    return Fact(label="?", text="Not checked: there is no reference", tone="")


def _inputs(kata: Kata, trace: Trace) -> list[Fact]:
    shown = kata.entry.shown(trace.case.args)
    parts = [f"{name} = {brief(value, MAX_VALUE_LENGTH)}" for name, value in shown.items()]
    separator = ", " if sum(map(len, parts)) <= MAX_INPUT_WIDTH else "\n"
    return [Fact(label="Input", text=separator.join(parts), tone="")]


def _answers(kata: Kata, trace: Trace) -> list[Fact]:
    finding, entry, outcome = trace.finding, kata.entry, trace.finding.outcome
    facts = []
    if "encoded" in outcome.facts:
        encoded = brief(outcome.facts["encoded"], MAX_VALUE_LENGTH)
        facts.append(Fact(label="Encoded", text=encoded, tone=""))
    if finding.expected and finding.expected.text:
        expected = finding.expected.value
        label = "Expected, for example" if entry.has_many_answers and expected else "Expected"
        facts.append(Fact(label=label, text=entry.show_answer(expected, MAX_VALUE_LENGTH), tone=""))
    if outcome.returned:
        got = entry.show_answer(outcome.value, MAX_VALUE_LENGTH)
        facts.append(Fact(label="Got", text=got, tone=_verdict(trace)["tone"]))
    if finding.message:
        facts.append(Fact(label="What went wrong", text=finding.message, tone="bad"))
    return facts
