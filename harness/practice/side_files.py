"""The files beside a solution that are the learner's too: their notes and their own cases."""

import os
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from harness.errors import BadInput
from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.text import to_json

MAX_BYTES = 10 * 2**20


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadInput(f"{path} is over the limit of 10 MB.")
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def _append(path: Path, rows: Sequence[str]) -> None:
    before = _read(path)
    opening = "" if not before or before.endswith("\n") else "\n"
    try:
        path.parent.mkdir(exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(opening + "".join(f"{row}\n" for row in rows))
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None


def notes(solution: Path) -> str:
    return _read(solution.with_suffix(".md")).strip()


def add_note(solution: Path, text: str, day: date) -> None:
    first, *rest = text.strip().splitlines()
    _append(solution.with_suffix(".md"), [f"- {day}: {first}", *(f"  {row}" for row in rest)])


def own_cases(solution: Path, problem: Problem) -> tuple[list[Case], list[str]]:
    """The cases, and a complaint for each line that is skipped."""
    path, cases, complaints = solution.with_suffix(".cases"), {}, []
    if not os.path.lexists(path):
        return [], []
    # Most checks have no such file, and are spared this import.
    from harness.problem.typed_input import parse_line

    try:
        rows = _read(path).split("\n")
    except BadInput as error:
        return [], [f"Your own cases are skipped. {error}"]
    for number, row in enumerate(rows, 1):
        if row.strip() and not row.lstrip().startswith("#"):
            try:
                case = parse_line(problem, row).filed_as("own")
                cases[case.text] = case
            except BadInput as error:
                complaints.append(f"{path.name}, line {number}, is skipped. {error}")
    return list(cases.values()), complaints


def keep_cases(solution: Path, problem: Problem, cases: Sequence[Case]) -> int:
    """Adds those that are not there yet, and gives their count."""
    known = {case.text for case in own_cases(solution, problem)[0]}
    fresh = {case.text: problem.entry.shown(case.args) for case in cases if case.text not in known}
    rows = [
        ", ".join(f"{name} = {to_json(value)}" for name, value in shown.items())
        for shown in fresh.values()
    ]
    if rows:
        _append(solution.with_suffix(".cases"), rows)
    return len(rows)
