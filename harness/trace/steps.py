"""Runs a solution under the tracer, and picks out the steps that are worth seeing."""

import ast
from collections import defaultdict
from typing import Any, NamedTuple

from harness.catalogue.solutions import Solution
from harness.judge.report import Finding
from harness.judge.session import open_session
from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.worker.protocol import RecordedCall, RecordedRow, Recording, Run

MOST_ROWS_SKETCHED, DEEPEST_SKETCHED = 200, 20
_NOTHING = {"0", "False", "None", "[]", "{}", "''"}


class Step(NamedTuple):
    """One call. `lasts` says, for it and each ancestor, whether it is the last of its siblings."""

    lasts: tuple[bool, ...]
    call: str
    state: dict[str, str]
    result: str
    leaf: bool
    dead_end: bool
    unfinished: bool
    sketch: list[str]


class Row(NamedTuple):
    """The variables after one pass of a loop, or after one line."""

    line: int
    values: dict[str, str]
    sketch: list[str]
    # The number and text of the call that it is part of, where there are several.
    call: tuple[int, str] | None


class Trace(NamedTuple):
    finding: Finding
    steps: list[Step]
    rows: list[Row]
    by_line: bool = False

    @property
    def stopped(self) -> bool:
        return self.finding.outcome.status == "stopped"


def trace(kata: Kata, solution: Solution, case: Case) -> Trace:
    with open_session(kata) as session:
        ticket = session.load(solution).runner.call(case, Run(probe="trace"))
        if not (loaded := session.loaded()).passed:
            return Trace(loaded, [], [])
        session.key.answer_typed(case)
        finding = session.judge(case, ticket.outcome())
    found = finding.outcome.facts.get("trace")
    if not found:
        return Trace(finding, [], [])
    sketcher = _Sketcher(kata, case, solution)
    if found["recursive"]:
        return Trace(finding, _CallTree(kata, found, sketcher).steps(), [])
    rows = _rows(found["calls"], found["passes"] or found["lines"], sketcher)
    return Trace(finding, [], rows, by_line=not found["passes"])


class _Sketcher:
    """Only a reference is drawn, since only there do we know what the variables mean."""

    def __init__(self, kata: Kata, case: Case, solution: Solution) -> None:
        self._sketch, self._args = kata.sketch if solution.shipped else None, case.args

    def __call__(self, path: list[dict[str, str]]) -> list[str]:
        if not self._sketch:
            return []
        return self._sketch(
            self._args, [{name: _literal(text) for name, text in state.items()} for state in path]
        )


def _literal(text: str) -> Any:
    try:
        return ast.literal_eval(text)
    except (SyntaxError, ValueError, TypeError):
        return None


def _varying(states: list[dict[str, str]]) -> set[str]:
    values = defaultdict(set)
    for state in states:
        for name, text in state.items():
            values[name].add(text)
    return {name for name, texts in values.items() if len(texts) > 1}


def _call_text(call: RecordedCall, names: list[str] | None = None) -> str:
    arguments = (f"{name}={call['state'][name]}" for name in names or call["parameters"])
    return f"{call['function']}({', '.join(arguments)})"


class _CallTree:
    def __init__(self, kata: Kata, found: Recording, sketcher: _Sketcher) -> None:
        self._searching, self._sketcher = kata.pattern == "backtracking", sketcher
        self._calls = found["calls"]
        self._children: defaultdict[int | None, list[int]] = defaultdict(list)
        # Calls of other functions are left out, and their callees move up.
        nearest: dict[int | None, int | None] = {None: None}
        for index, call in enumerate(self._calls):
            above = nearest[index] = nearest[call["parent"]]
            if call["code"] in found["recursive"]:
                self._children[above].append(index)
                nearest[index] = index
        shown = [call for call in self._calls if call["code"] in found["recursive"]]
        self._varying = _varying([call["state"] for call in shown])

    def steps(self) -> list[Step]:
        steps: list[Step] = []
        roots = self._children[None]
        stack: list[tuple[tuple[int, ...], tuple[bool, ...]]] = [
            ((root,), ()) for root in reversed(roots)
        ]
        while stack:
            path, lasts = stack.pop()
            steps.append(self._step(path, lasts))
            children = self._children[path[-1]]
            stack += [
                ((*path, child), (*lasts, child == children[-1])) for child in reversed(children)
            ]
        return steps

    def _step(self, path: tuple[int, ...], lasts: tuple[bool, ...]) -> Step:
        call = self._calls[path[-1]]
        state, names = call["state"], call["parameters"]
        before = self._calls[path[-2]]["state"] if len(path) > 1 else state
        shown = [name for name in names if name in self._varying]
        changed = {
            name: text
            for name, text in state.items()
            if name not in names and before.get(name, text) != text
        }
        leaf, finished = not self._children[path[-1]], call["ended"] == "returned"
        empty_handed = set(call["results"]) <= _NOTHING and not call.get("changed")
        return Step(
            lasts,
            _call_text(call, shown),
            changed,
            self._result(call, leaf) if finished else "",
            leaf,
            dead_end=leaf and finished and empty_handed and self._searching,
            unfinished=not finished,
            sketch=self._sketcher([self._calls[index]["state"] for index in path])
            if leaf and len(path) < DEEPEST_SKETCHED
            else [],
        )

    @staticmethod
    def _result(call: RecordedCall, leaf: bool) -> str:
        results: list[str] = call["results"]
        if call["generator"]:
            return f"yields {results[0]}" if len(results) == 1 else f"yields {len(results)} items"
        # A call that returns nothing speaks through what it changes.
        if results == ["None"] and leaf and call["changed"]:
            return " ".join(f"{name}={text}" for name, text in call["changed"].items())
        return "" if results == ["None"] and not leaf else results[0]


def _rows(calls: list[RecordedCall], records: list[RecordedRow], sketcher: _Sketcher) -> list[Row]:
    entries = [calls[index]["state"] for index in dict.fromkeys(each["call"] for each in records)]
    varying = _varying([*entries, *(each["state"] for each in records)])
    given = {name for state in entries for name in state} - varying
    return [
        Row(
            each["line"],
            {name: text for name, text in each["state"].items() if name not in given},
            sketcher([each["state"]]) if index < MOST_ROWS_SKETCHED else [],
            (each["call"], _call_text(calls[each["call"]])) if len(entries) > 1 else None,
        )
        for index, each in enumerate(records)
    ]
