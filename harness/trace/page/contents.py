"""All that the page's scripts are told about a run."""

from typing import Literal, TypedDict

from harness.judge.case_report import CaseReport
from harness.problem.definition import Kata
from harness.problem.sketches import sketch_queens
from harness.text import verdict_words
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


def contents(kata: Kata, trace: Trace, *, is_search: bool) -> Contents:
    source, log = trace.solution.source, trace.log
    assert log
    case = CaseReport.of(kata, source, trace.finding)
    return {
        "title": kata.title,
        "whose": trace.solution.name if trace.solution.shipped else "your code",
        "verdict": _verdict(case),
        "facts": _facts(case),
        "lines": highlighted(source),
        "docstring_lines": docstring_lines(source),
        "log": log,
        "conditions": {
            moment.position: text for moment in replay(log) if (text := moment.spelled_out())
        },
        "pointers": pointers_in(source),
        "tables": sorted(tables_in(source)),
        "roles": roles_in(source),
        "is_search": is_search,
        "board": trace.case.args[0] if kata.sketch is sketch_queens else None,
    }


def _verdict(case: CaseReport) -> Fact:
    if case.verdict != "accepted":
        return Fact(label="✗", text=verdict_words(case.verdict), tone="bad")
    if case.expected:
        return Fact(label="✓", text="Right answer", tone="good")
    return Fact(label="?", text="Not checked: no reference is at hand here", tone="")


def _facts(case: CaseReport) -> list[Fact]:
    parts = [value.text(MAX_VALUE_LENGTH) for value in case.input.values()]
    separator = ", " if sum(map(len, parts)) <= MAX_INPUT_WIDTH else "\n"
    facts = [Fact(label="Input", text=separator.join(parts), tone="")]
    for label, value in case.results.items():
        tone = _verdict(case)["tone"] if label == "Got" else ""
        facts.append(Fact(label=label, text=value.text(MAX_VALUE_LENGTH), tone=tone))
    if case.message:
        facts.append(Fact(label="What went wrong", text=case.message, tone="bad"))
    return facts
