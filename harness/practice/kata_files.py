"""The files beside a solution that are the learner's too: their notes and their own cases."""

import contextlib
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from harness import files
from harness.errors import BadInput
from harness.practice.workspace import Workspace
from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.text import to_json

MAX_BYTES = 10 * files.MB


def _read(path: Path) -> str:
    return files.decode(files.read_if_present(path, MAX_BYTES) or b"", path)


def _append(workspace: Workspace, path: Path, rows: Sequence[str]) -> None:
    """The file is replaced whole, since a short write at its end would leave half a line."""
    added, written = "".join(f"{row}\n" for row in rows).encode(errors="replace"), False
    while not written:
        if (old := files.read_if_present(path, MAX_BYTES)) is None:
            written = workspace.create(path, added)
            continue
        text = files.decode(old, path)
        new = added if not text or text.endswith("\n") else b"\n" + added
        if b"\r\n" in old:
            new = new.replace(b"\n", b"\r\n")
        written = files.write(path, old + new, replacing=old)


def read_notes(workspace: Workspace, kata: str) -> str:
    return _read(workspace.file(kata, ".md")).strip()


def add_note(workspace: Workspace, kata: str, text: str, day: date) -> None:
    first, *rest = text.strip().splitlines()
    rows = [f"- {day}: {first}", *(f"  {row}" for row in rest)]
    _append(workspace, workspace.file(kata, ".md"), rows)


def own_cases(workspace: Workspace, problem: Problem) -> tuple[list[Case], list[str]]:
    """Returns the cases, and a warning for each line that is skipped."""
    path, cases, warnings = workspace.file(problem.name, ".cases"), {}, []
    try:
        rows = _read(path).split("\n")
    except BadInput as error:
        return [], [f"Your own cases are skipped. {error}"]
    for number, row in enumerate(rows, 1):
        if row.strip() and not row.lstrip().startswith("#"):
            # Most checks have no such line, and are spared this import.
            from harness.problem.typed_input import parse_line

            try:
                case = parse_line(problem, row).filed_as("own")
                cases[case.text] = case
            except BadInput as error:
                warnings.append(f"{path.name}, line {number}, is skipped. {error}")
    return list(cases.values()), warnings


def keep_cases(workspace: Workspace, problem: Problem, cases: Sequence[Case]) -> int:
    """Adds those that are not there yet, and returns their count."""
    known = {case.text for case in own_cases(workspace, problem)[0]}
    rows = {case.text: _row(problem, case) for case in cases if case.text not in known}
    if rows:
        _append(workspace, workspace.file(problem.name, ".cases"), list(rows.values()))
    return len(rows)


def replace_case(workspace: Workspace, problem: Problem, old: Case, new: Case | None) -> None:
    """Changes or removes the lines that spell the case. Comments and other lines stay."""
    from harness.problem.typed_input import parse_line

    def replaced(row: str) -> list[str]:
        with contextlib.suppress(BadInput):
            if parse_line(problem, row).text == old.text:
                return [_row(problem, new)] if new else []
        return [row]

    path = workspace.file(problem.name, ".cases")
    while before := files.read_if_present(path, MAX_BYTES):
        rows = [kept for row in files.decode(before, path).split("\n") for kept in replaced(row)]
        after = files.encode("\n".join(rows), path, like=before, is_source=False)
        if files.write(path, after, replacing=before):
            return


def _row(problem: Problem, case: Case) -> str:
    shown = problem.entry.shown(case.args)
    return ", ".join(f"{name} = {to_json(value)}" for name, value in shown.items())
