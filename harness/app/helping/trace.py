"""`trace`: shows code at work on one input."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from harness import files
from harness.app.case_reports import CaseReport
from harness.app.context import Context
from harness.app.helping.reveal import find_reference
from harness.app.policy import charge
from harness.app.results import Step
from harness.app.solving.check import UNTRACEABLE
from harness.app.submission import Source, Submission, load
from harness.errors import BadInput
from harness.problem import stub, typed_input
from harness.problem.case import Case
from harness.trace import recording
from harness.trace.call_tree import Node, call_tree
from harness.trace.excerpts import CallExcerpt, RowExcerpt, call_excerpt, last_rows, row_excerpt
from harness.trace.rows import Row
from harness.worker.events import Log

__all__ = ["CallExcerpt", "Node", "Row", "RowExcerpt", "TraceResult", "save_page", "trace"]
TOO_LARGE = "The input of your last failure is too large to trace, so this is the first example."
_MARK_OF_OUR_PAGE = b"<title>kata trace</title>"


class TraceResult(NamedTuple):
    kata: str
    title: str
    # A reference's name, or None for the learner's code.
    approach: str | None
    steps: list[Step]
    other_file: Path | None
    # None while the code is still the stub.
    case: CaseReport | None = None
    remark: str = ""
    log: Log | None = None
    # A recursive run as its calls, any other as rows, or either as a page.
    view: CallExcerpt | RowExcerpt | None = None
    page: str | None = None
    # The steps before a failure that comes after the end of `log`.
    last_rows: Sequence[Row] = ()
    # What is known of a run that did not end.
    endless: str = ""

    @property
    def cut_after(self) -> int:
        """The count of steps that were recorded, if the run went on past them."""
        return len(self.log["events"]) if self.log and self.log["cut"] else 0

    def as_json(self) -> dict[str, Any]:
        verdict = self.case.verdict if self.case else "not_started"
        case = self.case and self.case.as_json()
        return {"kata": self.kata, "verdict": verdict, "case": case, "log": self.log}


def trace(
    context: Context,
    source: Source,
    inputs: Sequence[str] | Mapping[str, str] = (),
    *,
    approach: str | None = None,
    limit: int = 40,
    as_page: bool = False,
) -> TraceResult:
    """`inputs` are words or fields. Without any, it takes the last failure or the first example."""
    if approach and source.file:
        raise BadInput("Give --file or --approach, not both.")
    # A reference needs nothing of the learner's, not even a file.
    submission = load(context, source._replace(text="") if approach else source)
    kata = submission.kata
    solution = (
        find_reference(kata, approach, submission.policy) if approach else submission.solution
    )
    case, remark = _input(submission, inputs)
    steps = [Step("check", kata.name), *([] if approach else [Step("hint", kata.name)])]
    result = TraceResult(
        kata.name,
        kata.title,
        approach and solution.name,
        steps,
        submission.other_file,
        remark=remark,
    )
    if approach:
        charge(submission.context, kata, "reveal")
    else:
        submission.remember()
    if stub.is_untouched(kata, solution.source):
        return result._replace(steps=[submission.first_step])
    with submission.open_session() as session:
        traced = recording.trace(session, solution, case, keeps_any_end=as_page)
    # A file that did not load has its input shown too.
    log, finding = traced.log, traced.finding._replace(case=case)
    result = result._replace(case=CaseReport.of(kata, solution.source, finding), log=log)
    if traced.opening and traced.opening.kind in ("repeat", "long_loop"):
        result = result._replace(endless=traced.opening.text)
    is_search = kata.pattern == "backtracking" and submission.policy.allows("topic", kata.name)
    if log and as_page:
        from harness.trace.page import render

        return result._replace(page=render(kata, traced, is_search=is_search))
    if not log or not log["events"]:
        return result
    result = result._replace(last_rows=last_rows(kata, traced))
    if nodes := call_tree(log, is_search=is_search):
        return result._replace(view=call_excerpt(kata, traced, nodes, limit, is_search=is_search))
    return result._replace(view=row_excerpt(kata, traced, limit))


def _input(submission: Submission, inputs: Sequence[str] | Mapping[str, str]) -> tuple[Case, str]:
    """Returns the case to trace, and what there is to say about that choice."""
    kata, failure = submission.kata, None
    if isinstance(inputs, Mapping):
        return typed_input.parse_fields(kata, inputs), ""
    if inputs:
        return typed_input.parse_case(kata, list(inputs)), ""
    if submission.is_recorded:
        failure = submission.context.read(lambda records: records.state(f"failure {kata.name}"))
    args = tuple(json.loads(failure)) if failure else ()
    if args and not kata.validation_error(args):
        return kata.case_of(args), ""
    return kata.examples[0], TOO_LARGE if failure == UNTRACEABLE else ""


def save_page(path: Path, page: str) -> None:
    def find_loss(old: bytes) -> str:
        return "" if _MARK_OF_OUR_PAGE in old else "It is no page of ours, so give another path."

    files.overwrite(path, page.encode(), find_loss)
