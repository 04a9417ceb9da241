"""From a pasted page to the data of a problem."""

import re
import textwrap
from typing import NamedTuple

from harness.errors import BadInput
from harness.pasting.answers import answers_allowed
from harness.pasting.constraints.implications import with_implications
from harness.pasting.constraints.promises import promises
from harness.pasting.interface import examples_of
from harness.pasting.page import inference, signatures, supplied
from harness.pasting.page.powers import Powers
from harness.pasting.page.sections import Page
from harness.pasting.page.values import ExampleValues, compact, read_values
from harness.pasting.specs import ExampleSpec, Spec
from harness.text import sanitize

MAX_EXPLANATION_LENGTH = 600
MAX_CONSTRAINTS = 100


class Reading(NamedTuple):
    spec: Spec
    # What had to be guessed, in sentences.
    guesses: list[str]


def read_problem(page: Page) -> Reading:
    spec, is_inferred = spec_as_written(page)
    examples = [case.args for case in examples_of(spec)]
    powers = Powers(spec, examples)
    spec = powers.applied()
    spec.answers = answers_allowed(spec)
    stated, spec = spec.constraints, with_implications(spec, examples)
    implied = spec.constraints[len(stated) :]
    spec.constraints = list(dict.fromkeys([*spec.constraints, *promises(spec, examples)]))
    guesses = ["The signature was inferred from the examples."] if is_inferred else []
    if implied:
        guesses.append(f"We took the statement to imply: {'; '.join(implied)}.")
    if not page.code and re.search(r"\d ?[-=]> ?\S", page.statement):
        guesses.append("Lines with an arrow were read as prose, since others have `Input:`.")
    if powers.restored:
        readings = ", ".join(f"{flat} as {power}" for flat, power in powers.restored.items())
        guesses.append(f"Copying flattens powers, so we read {readings}.")
    guesses += [
        f"{flat} is in doubt: it was kept, but may stand for {power}. If so, correct it."
        for flat, power in powers.doubted.items()
    ]
    return Reading(spec, guesses)


def spec_as_written(page: Page) -> tuple[Spec, bool]:
    """Returns the problem with nothing read into it, and whether its signature was inferred."""
    if not page.examples:
        raise BadInput("There is no example. Paste at least one, with its `Input:` and `Output:`.")
    if len(page.constraints) > MAX_CONSTRAINTS:
        raise BadInput(
            f"There are over {MAX_CONSTRAINTS} lines of constraints. Paste just the one problem."
        )
    respelled = map(supplied.in_values, page.examples)
    values = [read_values(number, example) for number, example in enumerate(respelled, 1)]
    inputs = [_rows_stripped(example.input) for example in page.examples]
    if values[0].calls:
        found, calls = signatures.of_class(page.code, values, page.statement)
        name = found.class_name
        inputs = [
            f"{compact([name, *(call[0] for call in written[1:])])}\n"
            f"{compact([call[1:] for call in written])}"
            for written in calls
        ]
    else:
        name = page.examples[0].called or inference.method_name(page.title)
        found = signatures.of_method(page.code, values, name, page.statement)
        name = found.methods[0].name if found.class_name == "Solution" else found.class_name
    spec = Spec(
        title=page.title or re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).title(),
        statement=page.statement,
        class_name=found.class_name,
        methods=found.methods,
        examples=list(map(_example, inputs, values)),
        number=page.number,
        difficulty=page.difficulty,
        constraints=page.constraints,
    )
    return spec, found.is_inferred


def _rows_stripped(text: str) -> str:
    return "\n".join(row.strip() for row in text.split("\n") if row.strip())


def _example(given: str, values: ExampleValues) -> ExampleSpec:
    why = textwrap.shorten(values.why, MAX_EXPLANATION_LENGTH, placeholder=" ...")
    return ExampleSpec(given, values.output, sanitize(why))
