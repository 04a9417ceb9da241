"""Help on a kata. What has a price is given only once the page says that it was `accepted`."""

from harness.app.helping.hint import earlier_hints, hint
from harness.app.helping.prices import prices
from harness.app.helping.reveal import reveal
from harness.app.helping.trace import trace as record_trace
from harness.app.helping.why import why as find_why
from harness.app.solving.editing import read_file
from harness.app.studying import history
from harness.app.studying.listing import titles
from harness.app.studying.notes import read_notes
from harness.web.jobs import Updates
from harness.web.solving import source_of
from harness.web.visit import Reply, Visit

MAX_ATTEMPTS_LISTED = 100


def hints(visit: Visit) -> Reply:
    context, name = visit.context, visit.kata
    newest = hint(context, name).number if visit.text("accepted") else None
    given = earlier_hints(context, name)
    return visit.panel("hints", given=given, newest=newest, prices=prices(context, name))


def editorial(visit: Visit) -> Reply:
    context, costs = visit.context, prices(visit.context, visit.kata)
    if costs.is_free and visit.text("shown"):
        return {"isSame": True}
    revealed = reveal(context, visit.kata) if costs.is_free or visit.text("accepted") else None
    return visit.panel("editorial", revealed=revealed, prices=costs, titles=titles(context))


def why(visit: Visit, updates: Updates) -> Reply:
    context, show_fix = visit.context, bool(visit.text("fix"))
    found = find_why(context, source_of(visit), show_fix=show_fix, on_stage=updates.progress)
    return visit.panel("why", found=found, prices=prices(context, visit.kata))


def trace(visit: Visit, updates: Updates) -> Reply:
    inputs, approach = visit.fields("fields") or (), visit.text("approach") or None
    traced = record_trace(visit.context, source_of(visit), inputs, approach=approach, as_page=True)
    return {"page": traced.page} | visit.panel("trace", traced=traced)


def notes(visit: Visit) -> Reply:
    context, name, costs = visit.context, visit.kata, prices(visit.context, visit.kata)
    if not costs.past_work_counts:
        text = read_file(context, name, "notes") or ""
        return {"text": text} | visit.panel("notes", kata=name, prices=costs)
    shown = read_notes(context, name).text if visit.text("accepted") else None
    return visit.panel("notes", kata=name, prices=costs, shown=shown)


def attempts(visit: Visit) -> Reply:
    everything = history.list_attempts(visit.context, visit.kata).attempts
    latest, costs = everything[::-1][:MAX_ATTEMPTS_LISTED], prices(visit.context, visit.kata)
    return visit.panel("attempts", attempts=latest, total=len(everything), prices=costs)


def attempt(visit: Visit) -> Reply:
    old = history.text_of(visit.context, visit.number("id"))
    return visit.panel("attempt", old=old, new=visit.text("text"))
