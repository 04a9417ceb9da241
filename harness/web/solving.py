"""The page of a kata and the jobs that judge its code."""

from collections.abc import Callable

from starlette.responses import RedirectResponse, Response

from harness.app.helping.prices import prices
from harness.app.helping.show import show
from harness.app.policy import Policy
from harness.app.solving import check as checking
from harness.app.solving.cases import run_fields
from harness.app.solving.compare import compare as measure
from harness.app.solving.editing import read_file, stub_text
from harness.app.solving.submit import submit as submit_code
from harness.app.solving.verdict import VerdictResult
from harness.app.studying.interview import has_a_question
from harness.app.studying.listing import titles
from harness.app.submission import Source
from harness.app.words import STAGES
from harness.errors import BadInput
from harness.web.jobs import Updates
from harness.web.visit import Reply, Visit


def source_of(visit: Visit) -> Source:
    return Source(visit.kata, visit.text("text"))


def kata(visit: Visit) -> Response:
    context, name = visit.context, visit.kata
    if name != visit.path_params["kata"]:
        return RedirectResponse(f"/katas/{name}", 303)
    problem, policy = show(context, name), Policy.of(context)
    try:
        text, unreadable = read_file(context, name, "solution"), ""
    except BadInput as error:
        text, unreadable = "", str(error)
    mock = policy.mock if name in policy.katas_in_mock else None
    lesson = visit.text("lesson")
    return visit.page(
        "kata",
        problem=problem,
        start={
            "text": stub_text(context, name) if text is None else text,
            "unreadable": unreadable,
        },
        mock=mock,
        is_interviewed=bool(mock and mock.strict) or has_a_question(context, name),
        titles=titles(context) if mock else {},
        lesson=lesson if lesson and lesson in context.catalogue.patterns else None,
        is_review="review" in visit.data,
    )


def run(visit: Visit, updates: Updates) -> Reply:
    done = run_fields(visit.context, source_of(visit), visit.cases("cases"))
    return visit.panel("run", run=done)


def _callbacks(
    visit: Visit, updates: Updates
) -> tuple[checking.Progress, Callable[[VerdictResult], None]]:
    return (
        lambda stage, share: updates.progress(STAGES[stage], share),
        lambda result: updates.send(visit.panel("check", result=result, checked=None)),
    )


def _follow_up(visit: Visit, checked: checking.CheckResult, **more: object) -> Reply:
    costs = prices(visit.context, visit.kata)
    return visit.panel("check", result=checked.result, checked=checked, prices=costs, **more)


def check(visit: Visit, updates: Updates) -> Reply:
    options, callbacks = checking.CheckOptions(), _callbacks(visit, updates)
    return _follow_up(visit, checking.check(visit.context, source_of(visit), options, *callbacks))


def submit(visit: Visit, updates: Updates) -> Reply:
    submitted = submit_code(visit.context, source_of(visit), *_callbacks(visit, updates))
    has_questions = has_a_question(visit.context, visit.kata)
    return _follow_up(visit, submitted.check, has_questions=has_questions)


def compare(visit: Visit, updates: Updates) -> Reply:
    def on_progress(done: int, total: int) -> None:
        updates.progress("Measuring", done / total)

    return visit.panel("compare", result=measure(visit.context, source_of(visit), on_progress))
