"""The Interview tab of a strict mock."""

from harness.app.studying import interview as interviewing
from harness.web.jobs import Updates
from harness.web.solving import source_of
from harness.web.visit import Reply, Visit


def converse(visit: Visit, updates: Updates) -> Reply:
    """Takes a question or an answer, if there is one, and shows the whole conversation."""
    context, source, step = visit.context, source_of(visit), visit.text("step")
    if step == "ask":
        interviewing.ask(context, visit.kata, visit.text("answer"))
    elif step:
        interviewing.answer(context, source, step, visit.text("answer"))
    state = interviewing.interview(context, source, is_submitting=bool(visit.text("submitting")))
    panel = visit.panel("interview", interview=state, invitation=interviewing.INVITATION)
    return panel | {"step": state and state.question and state.question.step}
