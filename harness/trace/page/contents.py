"""All that the page's scripts are told about a run."""

import hashlib
import json
from itertools import pairwise
from typing import Any, Literal, TypedDict

from harness.judge.case_report import CaseReport
from harness.problem.definition import Kata
from harness.text import verdict_words
from harness.trace.meaning.boards import find_board
from harness.trace.meaning.graphs import Graph, graphs_in
from harness.trace.meaning.holdings import Holdings
from harness.trace.meaning.pointers import Pointer, pointers_by_step
from harness.trace.meaning.structures import NodeClass, node_classes, trie_dicts
from harness.trace.meaning.tables import input_grids, tables_in
from harness.trace.page.highlighting import Token, docstring_lines, highlighted
from harness.trace.page.parts import joined, left_out
from harness.trace.recording import Trace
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
    # The same for two pages of one run.
    run: str
    # The first step of the run's end, where that was recorded apart.
    end_step: int | None
    left_out: str
    opening: dict[str, Any] | None
    pointers: list[Pointer]
    # By step: which of `pointers` its call has from then on.
    pointer_changes: dict[int, list[int]]
    tables: list[int]
    graphs: dict[int, Graph]
    node_classes: dict[str, NodeClass]
    trie_dicts: list[int]
    # Those that the input has, in lower case.
    letters: str
    is_search: bool
    board: dict[str, Any] | None


def contents(kata: Kata, trace: Trace, *, is_search: bool) -> Contents:
    assert trace.log
    source, log = trace.solution.source, joined(trace.log, trace.end)
    case = CaseReport.of(kata, source, trace.finding)
    end_step = len(trace.log["events"]) if trace.end else None
    opening = trace.opening and trace.opening._replace(step=trace.opening.step + (end_step or 0))
    holdings, changes = Holdings(log), pointers_by_step(log)
    pointers = {pointer: None for shown in changes.values() for pointer in shown}
    numbers = {pointer: number for number, pointer in enumerate(pointers)}
    return {
        "title": kata.title,
        "whose": trace.solution.name if trace.solution.shipped else "your code",
        "verdict": _verdict(case),
        "facts": _facts(case),
        "lines": highlighted(source),
        "docstring_lines": docstring_lines(source),
        "log": log,
        "run": hashlib.sha256(json.dumps([source, trace.case.text]).encode()).hexdigest(),
        "end_step": end_step,
        "left_out": left_out(trace),
        "opening": opening and opening._asdict(),
        "pointers": list(pointers),
        "pointer_changes": {
            step: [*map(numbers.__getitem__, now)] for step, now in changes.items()
        },
        "tables": sorted(tables_in(log, holdings, input_grids(kata, trace.case))),
        "graphs": graphs_in(log, holdings, kata, trace.case.args),
        "node_classes": node_classes(log, holdings),
        "trie_dicts": sorted(trie_dicts(log, holdings)),
        "letters": "".join(sorted(set(filter(str.isalpha, trace.case.text.lower())))),
        "is_search": is_search,
        "board": _board(trace.log, *trace.case.args) if kata.places_queens else None,
    }


def _board(log: Log, side: int) -> dict[str, Any] | None:
    """It has the queens by the steps at which they change, and None past the end of this log."""
    if not (board := find_board(log, side)):
        return None
    steps = enumerate(pairwise([None, *board.queens, None]))
    queens = {step: now for step, (before, now) in steps if now != before}
    return board._asdict() | {"side": side, "queens": queens}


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
