"""Makes a kata of a learner's own problem."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from harness.pasting.generation import generate
from harness.pasting.interface import entry_of, examples_of
from harness.pasting.model import Model
from harness.pasting.scales import Layout
from harness.pasting.specs import Spec
from harness.problem.case import Case, Worst
from harness.problem.definition import Growth, Kata, Rule
from harness.shapes.dice import Dice
from harness.text import plural

OWN_PATTERN = "your own"
REFERENCE = "reference"
RANDOM_CASES, MAX_RANDOM_SIZE = 200, 16
MINIMAL_CASES, TRIAL_CASES, TRIAL_SIZE = 4, 5, 4
_LARGE: dict[Layout, str] = {
    "scattered": "a large random input",
    "rising": "a large input in order",
    "repeated": "a large input of repeats",
}


@dataclass(kw_only=True, eq=False, repr=False)
class OwnKata(Kata):
    spec: Spec
    model: Model
    reference: Path | None = None

    @property
    def origin(self) -> str:
        return "your own problem"

    @property
    def is_shipped(self) -> bool:
        return False

    def constraints(self) -> list[str]:
        return [*self.spec.constraints, *self.spec.ignored]

    def reference_paths(self) -> list[Path]:
        return [self.reference] if self.reference else []

    def allows_answer(self, answer: Any) -> bool:
        return self.model.allows_answer(answer)

    @property
    def weakness(self) -> str:
        examples = plural(len(self.examples), "example")
        if self.spec.answers == "many":
            return (
                "This problem has many right answers, so yours were not judged. Your code only "
                "ran without a crash."
            )
        if not self.random_cases:
            return (
                f"Only the {examples} ran, which proves little. Random cases are off, and "
                f"`kata add {self.name}` says why."
            )
        if not self.reference:
            return (
                f"Answers were checked on only the {examples}, which proves little. The other "
                "cases showed just that it does not crash or run out of time."
            )
        return ""


def assemble(name: str, spec: Spec, reference: Path | None = None) -> OwnKata:
    examples = examples_of(spec)
    model = Model(spec, [case.args for case in examples])
    kata = OwnKata(
        name=name,
        number=spec.number,
        title=spec.title,
        difficulty=spec.difficulty,
        pattern=OWN_PATTERN,
        statement=f"\n{spec.statement}",
        entry=entry_of(spec),
        examples=examples,
        rules=[Rule(text, partial(model.holds, text)) for text in model.read],
        generate=partial(generate, model),
        random_cases=0,
        max_random_size=MAX_RANDOM_SIZE,
        time_limit=spec.time_limit,
        ordinary=REFERENCE if reference else "",
        hints=None,
        knows_its_inputs=not model.unread,
        spec=spec,
        model=model,
        reference=reference,
    )
    trials = (generate(model, Dice(seed), TRIAL_SIZE) for seed in range(TRIAL_CASES))
    if not model.unread and any(trials):
        _add_generated_cases(kata)
    return kata


def _add_generated_cases(kata: OwnKata) -> None:
    spec, model = kata.spec, kata.model
    smallest = (
        Case(*generate(model, Dice(seed), 0), why="the smallest input")
        for seed in range(MINIMAL_CASES)
    )
    stated = {case.text for case in kata.examples}
    kata.cases = [
        case
        for case in smallest
        if case.text not in stated and not kata.validation_error(case.args)
    ]
    kata.random_cases = RANDOM_CASES
    if not spec.largest:
        return
    can_grow = spec.is_design or not {*spec.types.values()} <= {"int", "float", "bool"}
    kata.worst = [
        Worst(why, partial(generate, model, layout=layout), spec.largest)
        for layout, why in _LARGE.items()
        if can_grow or layout == "scattered"
    ]
    kata.growth = Growth("the size of the input", None) if can_grow else None
