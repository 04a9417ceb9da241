"""Actions on the learner's files: their code, their notes and their cases."""

from harness.app.policy import Policy
from harness.app.solving import cases, start
from harness.app.solving.editing import FileKind, keep_text, read_file, save_file
from harness.web.visit import Reply, Visit


def _kind(visit: Visit) -> FileKind:
    return "notes" if visit.text("kind") == "notes" else "solution"


def read(visit: Visit) -> Reply:
    text = read_file(visit.context, visit.kata, _kind(visit))
    return {"text": text, "isInMock": visit.kata in Policy.of(visit.context).katas_in_mock}


def save(visit: Visit) -> Reply:
    text = visit.text("text")
    theirs = save_file(visit.context, visit.kata, _kind(visit), text, visit.texts("bases")).conflict
    if theirs is None:
        return {}
    return {"theirs": theirs} | visit.panel("conflict", theirs=theirs, mine=text, kind=_kind(visit))


def keep(visit: Visit) -> Reply:
    keep_text(visit.context, visit.kata, _kind(visit), visit.text("text"))
    return {}


def reset(visit: Visit) -> Reply:
    return {"location": f"/katas/{start.reset(visit.context, visit.kata).kata}"}


def list_cases(visit: Visit) -> Reply:
    return cases.list_cases(visit.context, visit.kata)._asdict() | {"warnings": visit.warnings}


def validate_case(visit: Visit) -> Reply:
    cases.validate_case(visit.context, visit.kata, visit.fields("fields"))
    return {}


def change_case(visit: Visit) -> Reply:
    old, new = visit.fields("old"), visit.fields("new")
    return {"stored": cases.change_case(visit.context, visit.kata, old, new)}
