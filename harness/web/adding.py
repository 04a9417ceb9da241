"""The page on which a problem is pasted, corrected and saved."""

from pathlib import Path

from starlette.responses import Response

from harness.app.adding import add, drafts
from harness.app.adding.drafts import Draft, ExampleSpec
from harness.errors import BadInput
from harness.web.jobs import Updates
from harness.web.visit import Reply, Visit


def paste_box(visit: Visit) -> Response:
    name = visit.text("kata")
    preview = drafts.of_added(visit.context, name) if add.is_added(visit.context, name) else None
    return visit.page("add", preview=preview, readings=drafts.ANSWERS)


def read(visit: Visit) -> Reply:
    paste, reference = visit.text("paste"), _reference(visit)
    preview = drafts.of_paste(visit.context, paste, visit.text("name").strip(), reference)
    return visit.panel("draft", preview=preview, readings=drafts.ANSWERS)


def review(visit: Visit) -> Reply:
    return visit.panel("understood", added=drafts.review(visit.context, _draft(visit)))


def save(visit: Visit, updates: Updates) -> Reply:
    return visit.panel("added", added=drafts.save(visit.context, _draft(visit), updates.progress))


def _reference(visit: Visit) -> str:
    return visit.text("reference") if visit.text("reference").strip() else ""


def _draft(visit: Visit) -> Draft:
    texts = {name: visit.text(name) for name in Draft._fields if name not in ("number", "examples")}
    examples = [
        ExampleSpec(*(example.get(field, "") for field in ExampleSpec._fields))
        for example in visit.cases("examples")
    ]
    texts["reference"] = _reference(visit)
    return Draft(number=visit.number("number"), examples=examples, **texts)


def change(visit: Visit) -> Reply:
    """Takes up what a verdict offered: the code as the reference, or another reading."""
    reference, answers = _reference(visit), visit.text("answers")
    if not (reference or answers):
        raise BadInput("There is no code to make the reference.")
    changed = add.revisit(visit.context, visit.kata, reference, answers)
    done = "Your code is now the reference." if reference else f"Answers: {changed.answers}."
    return {"message": " ".join([done, *changed.cautions, "Check again."])}


def add_imported(visit: Visit) -> Reply:
    paste = add.read_paste(Path(visit.text("statement")))
    reference = add.read_reference(Path(visit.text("file")))
    added = add.add(visit.context, paste, visit.text("name"), reference)
    return {"message": f"{added.title} is added. Import the folder again to mark it as solved."}
