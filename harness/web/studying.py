"""The pages around solving: today, the problems, the plan, lessons, progress and mocks."""

from functools import partial
from urllib.parse import urlencode

from starlette.responses import RedirectResponse, Response

from harness.app.helping.learn import learn
from harness.app.studying import mock as mocks
from harness.app.studying import plan as planning
from harness.app.studying.home import home
from harness.app.studying.interview import has_a_question
from harness.app.studying.listing import Filters, choices, list_katas, titles
from harness.app.studying.mock_report import MockResult, last_debrief, running_or_ended
from harness.app.studying.next_kata import next_kata
from harness.app.studying.stats import stats
from harness.errors import BadInput
from harness.web.visit import Reply, Visit


def filters_of(visit: Visit) -> Filters:
    names = "list", "pattern", "difficulty", "search"
    return Filters(*(visit.text(name).strip() or None for name in names))


def today(visit: Visit) -> Response:
    context, result = visit.context, home(visit.context)
    if isinstance(result, MockResult):
        return RedirectResponse("/mock", 303)
    return visit.page("today", home=result, titles=titles(context), choices=choices(context))


def set_up_next(visit: Visit) -> Reply:
    context = visit.context
    if skipped := visit.text("skip"):
        context.remember(context.kata(skipped))
    result = next_kata(context, filters_of(visit), skip=bool(skipped))
    if result.mock:
        waiting = [round_.kata for round_ in result.mock.rounds if round_.status == "waiting"]
        return {"location": f"/katas/{waiting[0]}" if waiting else "/mock"}
    if not result.kata:
        return {"message": result.explanation}
    notices = {"lesson": result.lesson, "review": int(result.reason == "review")}
    query = urlencode({name: value for name, value in notices.items() if value})
    return {"location": f"/katas/{result.kata}?{query}".removesuffix("?")}


def problems(visit: Visit) -> Response:
    context = visit.context
    result = list_katas(context, filters_of(visit), status=visit.text("status") or None)
    return visit.page("problems", result=result, choices=choices(context), query=visit.data)


def plan(visit: Visit) -> Response:
    context = visit.context
    return visit.page(
        "plan",
        plan=planning.plan(context),
        titles=titles(context),
        choices=choices(context),
        offered=visit.text("list"),
    )


def change_plan(visit: Visit) -> Reply:
    changes = planning.Changes(visit.text("until"))
    # The calendar moves the date alone, and the form gives all the rest too.
    if "minutes" in visit.data:
        if not (lists := visit.text("list")):
            raise BadInput("Choose at least one list.")
        minutes = visit.number("minutes")
        weekend = visit.number("weekend") if visit.text("weekend").strip() else minutes
        skip = [visit.text("skip") or "none"]
        changes = changes._replace(minutes=minutes, lists=[lists], weekend=weekend, skip=skip)
    planning.plan(visit.context, changes)
    return {"location": "/plan"}


def change_day(visit: Visit) -> Reply:
    planning.set_day_off(visit.context, visit.text("day"), is_off=bool(visit.text("off")))
    return {"location": "/plan"}


def stop_plan(visit: Visit) -> Reply:
    planning.stop_plan(visit.context)
    return {"location": "/plan"}


def lessons(visit: Visit) -> Response:
    return visit.page("lessons", lessons=learn(visit.context).lessons)


def lesson(visit: Visit) -> Response:
    (found,) = learn(visit.context, visit.path_params["pattern"]).lessons
    return visit.page("lesson", lesson=found, today=visit.context.today())


def progress(visit: Visit) -> Response:
    return visit.page("progress", stats=stats(visit.context), titles=titles(visit.context))


def mock(visit: Visit) -> Response:
    context = visit.context
    result = running_or_ended(context) or last_debrief(context)
    names = (
        [round_.kata for round_ in result.rounds if round_.status != "waiting"] if result else []
    )
    closing = next(filter(partial(has_a_question, context), names), None)
    return visit.page(
        "mock", closing=closing, mock=result, choices=choices(context), query=visit.data
    )


def start_mock(visit: Visit) -> Reply:
    count, minutes, strict = visit.number("count"), visit.number("minutes"), visit.text("strict")
    katas = [name.strip() for name in visit.text("katas").split(",") if name.strip()]
    mocks.start_mock(
        visit.context, filters_of(visit), count, minutes, strict=bool(strict), katas=katas
    )
    return {"location": "/mock"}


def stop_mock(visit: Visit) -> Reply:
    running_or_ended(visit.context, stop=True)
    return {"location": "/mock"}


def not_found(visit: Visit) -> Response:
    raise BadInput("There is no such page.")
