"""What was understood of a pasted problem, and what a check of it will prove."""

import textwrap
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from harness.app.context import Context
from harness.app.results import Step
from harness.pasting.answers import freer_orders
from harness.pasting.assembly import OwnKata
from harness.pasting.page.values import compact
from harness.pasting.specs import MethodSpec
from harness.problem.case import Case
from harness.text import brief, sanitize

VALUE_WIDTH = 32
Status = Literal["draft", "added", "changed", "unchanged"]
_ANSWERS = {
    "exact": "one is right",
    "any order": "in any order",
    "any order at two levels": "in any order, and so within each",
    "many": "several may be right",
    "random": "random, and counted beside the reference's",
}


class AddResult(NamedTuple):
    kata: str
    title: str
    status: Status
    is_class: bool
    signatures: list[str]
    # Each as it was read, from its input to its output.
    examples: list[str]
    answers: str
    constraints: list[str]
    # The bounds that generated inputs keep to, where no constraint gives one.
    assumed: Sequence[str]
    ignored: list[str]
    # Each constraint that was not understood, with the reason.
    unread: dict[str, str]
    # What the reference file defines, in words.
    reference: str
    # What was guessed, and what is amiss.
    cautions: list[str]
    outlook: str
    lacks_reference: bool
    steps: list[Step]


def summary(
    context: Context, kata: OwnKata, status: Status, cautions: Sequence[str] = (), fault: str = ""
) -> AddResult:
    spec = kata.spec
    defined = ["a solution"] * bool(kata.ordinary) + [*kata.helper_names]
    answers = "judged by `is_right`" if kata.checks_answers_alone else _ANSWERS[spec.answers]
    if spec.answers == "exact" and not kata.checks_answers_alone:
        answers += ", and its order counts" if freer_orders(spec, kata.examples) else ""
    return AddResult(
        kata=kata.name,
        title=kata.title,
        status=status,
        is_class=spec.is_class,
        signatures=[_signature(spec.class_name, method) for method in spec.methods],
        examples=[f"{_input_text(kata, case)} → {_short(case.gives)}" for case in kata.examples],
        answers=answers,
        constraints=[text for text in spec.constraints if text not in kata.unread],
        assumed=kata.assumed,
        ignored=spec.ignored,
        unread=kata.unread,
        reference=", ".join(defined),
        cautions=[*cautions, *kata.unknown_keys],
        outlook=f"The reference is broken, so no check can pass. {fault}"
        if fault
        else _outlook(kata),
        lacks_reference=not (kata.ordinary or kata.checks_answers_alone or spec.answers == "many"),
        steps=[Step.edit(context.workspace.file(kata.name))],
    )


def _signature(class_name: str, method: MethodSpec) -> str:
    parameters = ", ".join(f"{name}: {kind}" for name, kind in method.parameters.items())
    if method.name == "__init__":
        return f"{class_name}({parameters})"
    changes = f", changes {method.changes}" if method.changes else ""
    return f"{method.name}({parameters}) → {method.returns}{changes}"


def _input_text(kata: OwnKata, case: Case) -> str:
    shown = kata.entry.shown(case.args)
    if kata.spec.is_design:
        calls = (f"{name}({compact(given)[1:-1]})" for name, given in zip(*shown.values()))
        return textwrap.shorten(", ".join(calls), 2 * VALUE_WIDTH, placeholder=" …")
    return ", ".join(f"{name} = {_short(value)}" for name, value in shown.items())


def _short(value: Any) -> str:
    """Shows a string as it was pasted, where that fits."""
    text = compact(value)
    return sanitize(text) if len(text) <= VALUE_WIDTH else brief(value, VALUE_WIDTH)


def _about_counts(kata: OwnKata, helpers: str) -> str:
    if not kata.ordinary:
        return f"How often each answer comes is not judged, until {helpers} has a solution."
    counted = "On small inputs, your answers will be counted beside the reference's."
    if kata.checks_answers_alone:
        return counted
    return f"{counted} To have each one judged too, write `is_right` in {helpers}."


def _outlook(kata: OwnKata) -> str:
    toml, helpers = f"katas/{kata.name}.toml", f"katas/{kata.name}.reference.py"
    sentences = []
    if kata.entry.is_random:
        sentences.append(_about_counts(kata, helpers))
    elif kata.has_unknown_answers:
        sentences.append(
            f"An answer other than the known one is not judged, until {helpers} has `is_right`."
        )
    if kata.unread:
        sentences.append(
            "A generated case could break what is unchecked, so none can fail your code. Reword "
            f"or add that in {toml}, move it to `waived` there, or write `is_legal` in {helpers}."
        )
    elif kata.assumed and not (kata.ordinary or kata.helper_names):
        sentences.append("Some bounds are open, so cases are generated only with a reference.")
    elif not kata.random_cases:
        sentences.append(
            f"No input came up that keeps to all the constraints. Write `generate` in {helpers}."
        )
    elif kata.checks_answers_alone:
        sentences.append("Your answers will be checked by `is_right`, on generated cases too.")
    elif not kata.ordinary:
        sentences.append("Random and large cases will look for crashes and time limits.")
    elif not kata.has_unknown_answers:
        large = ", and large ones." if kata.worst else ". It is too slow for large ones."
        large = ", within what is assumed." if kata.assumed else large
        sentences.append(
            f"Your answers will be checked against the reference, on random and edge cases{large}"
        )
    return " ".join(sentences)
