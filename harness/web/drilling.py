"""The drills. The page holds a run's state, and sends it back with each request."""

import json
import math

from starlette.responses import Response

from harness.app.drilling import drill as drilling
from harness.app.drilling.drill import Drill, DrillState, Feedback, Run, kind_named
from harness.app.studying.listing import choices
from harness.app.words import run_summary
from harness.errors import BadInput
from harness.web.jobs import Updates
from harness.web.rendering import render
from harness.web.studying import filters_of
from harness.web.visit import Reply, Visit


def menu(visit: Visit) -> Response:
    return visit.page("drills", choices=choices(visit.context))


def run_page(visit: Visit) -> Response:
    return visit.page("drill")


def _run(visit: Visit) -> Run:
    done = [(kind_named(row.get("kind", "")), row.get("kata", "")) for row in visit.cases("done")]
    length = visit.number("count") if visit.text("count") else None
    return Run(visit.text("kind") or None, length, filters_of(visit), done)


def _state(visit: Visit) -> DrillState:
    try:
        match json.loads(visit.text("state")):
            case [str(kind), str(kata), str(variant), float(started), list(tries)] if math.isfinite(
                started
            ) and all(isinstance(text, str) for text in tries):
                name = visit.context.catalogue.name_of(kata)
                return DrillState(kind_named(kind), name, variant, started, tries)
    except (ValueError, RecursionError):
        pass
    raise BadInput("The request is malformed: it has no state of a drill.")


def _panel(visit: Visit, drill: Drill | None, feedback: Feedback | None = None) -> Reply:
    reply = visit.panel("drill", drill=drill, feedback=feedback)
    return reply | {
        "state": drill and json.dumps(drill.state),
        "score": feedback and feedback.score,
    }


def next_drill(visit: Visit, updates: Updates) -> Reply:
    run = _run(visit)
    found = "" if run.is_over else drilling.next_drill(visit.context, run)
    if isinstance(found, str):
        scores = [int(text) for text in visit.texts("scores") if text.isdecimal()]
        return visit.panel("drills_done", text=run_summary(scores) if run.done else found)
    return _panel(visit, found) | {
        "problem": render("parts/drill_problem.html", title=found.title, problem=found.problem),
        "offered": {"kind": found.state.kind, "kata": found.state.kata},
        "code": None if found.prompts else found.code,
    }


def answer(visit: Visit, updates: Updates) -> Reply:
    context, state = visit.context, _state(visit)
    match visit.text("move"):
        case "skip":
            feedback = drilling.skip(context, state)
        case "give-up":
            feedback = drilling.give_up(context, state)
        case _:
            feedback = drilling.answer(context, state, visit.texts("texts"))
    return _panel(visit, feedback.next, feedback) if feedback else {"isSkipped": True}
