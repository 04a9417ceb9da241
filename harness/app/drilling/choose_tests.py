"""The `test` drill: write inputs that catch a hidden set of wrong solutions."""

import random
from collections.abc import Sequence

from harness.app.case_reports import CaseReport
from harness.app.context import Context
from harness.app.drilling.parts import Drill, DrillState, Feedback, Remark, finish
from harness.app.helping.show import Statement
from harness.errors import BadInput
from harness.judge.session import open_session
from harness.practice.drills import bugs
from harness.practice.drills.bugs import Bug
from harness.practice.drills.screening import MAX_INPUT_LENGTH, open_screening
from harness.problem import typed_input
from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.problem.statement import input_line

MAX_INPUTS = 5
# Each hidden solution answers a short input at once, unless the input sends it round for ever.
SECONDS_FOR_AN_INPUT = 1.0


def choose_variant(context: Context, kata: Kata, dice: random.Random, is_told: bool) -> str | None:
    if not kata.is_shipped:
        return None
    with open_screening(kata) as screening:
        hidden = screening.hidden_set(bugs.shipped_bugs(kata), dice)
    return " ".join(bug.key for bug in hidden) or None


def question(context: Context, kata: Kata, state: DrillState) -> Drill:
    shortest = min(kata.examples, key=lambda case: len(case.text))
    task = (
        f"{len(state.variant.split())} wrong solutions are hidden. "
        f"Write up to {MAX_INPUTS} short inputs that catch them, in the form "
        f"{input_line(kata, shortest.args, MAX_INPUT_LENGTH)}"
    )
    prompt = f"Input {len(state.tries) + 1} of {MAX_INPUTS}"
    return Drill(state, kata.title, Statement.of(kata), task, [prompt])


def _read(kata: Kata, text: str) -> Case:
    case = typed_input.parse_typed(kata, text)
    if len(case.text) > MAX_INPUT_LENGTH:
        raise BadInput(f"Keep it under {MAX_INPUT_LENGTH} characters, to be checked by hand.")
    return case


def _catchers(kata: Kata, state: DrillState) -> dict[Bug, int]:
    """Returns for each hidden solution the number of the first input that it fails, or 0."""
    cases = [_read(kata, text) for text in state.tries]
    with open_session(kata, SECONDS_FOR_AN_INPUT) as session:
        for case in cases:
            session.key.answer_typed(case)
        failures = {
            bug: session.first_failure(bug.solution, cases)
            for bug in bugs.with_keys(bugs.shipped_bugs(kata), state.variant)
        }
    return {
        bug: cases.index(failure.case) + 1 if failure and failure.case else 0
        for bug, failure in failures.items()
    }


def answer(context: Context, kata: Kata, state: DrillState, texts: Sequence[str]) -> Feedback:
    case = _read(kata, texts[0])
    if case.text in (example.text for example in kata.examples):
        raise BadInput("That is an example. Write an input of your own.")
    if case.text in (_read(kata, text).text for text in state.tries):
        raise BadInput("You have tried that one.")
    state = state.after(texts[0])
    catchers = _catchers(kata, state)
    new, caught = [*catchers.values()].count(len(state.tries)), sum(map(bool, catchers.values()))
    text = f"It catches {f'{new} more' if new else 'no more'}: {caught} of {len(catchers)} so far."
    remark = Remark(f"Input {len(state.tries)}", text, "good" if new else "note")
    if caught == len(catchers) or len(state.tries) == MAX_INPUTS:
        return _finish(context, kata, state, catchers, remark)
    return Feedback([remark], question(context, kata, state))


def give_up(context: Context, kata: Kata, state: DrillState) -> Feedback:
    return _finish(context, kata, state, _catchers(kata, state))


def _finish(
    context: Context, kata: Kata, state: DrillState, catchers: dict[Bug, int], *first: Remark
) -> Feedback:
    caught = {bug: number for bug, number in catchers.items() if number}
    remarks = [*first]
    remarks += [Remark("Caught", f"By input {n}: {bug.words}", "good") for bug, n in caught.items()]
    with open_screening(kata) as screening:
        for bug in (bug for bug in catchers if bug not in caught):
            failure = screening.smallest_failure(bug, is_shrunk=True)
            case = failure and CaseReport.of(kata, bug.source, failure)
            remarks.append(Remark("Missed", bug.words, "bad", case))
    return finish(context, kata, state, 100 * len(caught) // len(catchers), remarks)
