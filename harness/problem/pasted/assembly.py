"""Makes a kata of a learner's own problem."""

import re
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, cast

from harness.errors import BadInput
from harness.problem import typed_input
from harness.problem.case import Case, Worst
from harness.problem.definition import Growth, Kata, Problem, Rule
from harness.problem.entries.design import Design
from harness.problem.entries.entry import Entry
from harness.problem.entries.method import FirstK, Method
from harness.problem.pasted.drawing import Drawer, Layout
from harness.problem.pasted.model import Model
from harness.problem.pasted.signatures import require_names, shape_of
from harness.problem.pasted.specs import ExampleSpec, MethodSpec, Spec
from harness.shapes.dice import Dice
from harness.shapes.lists import List
from harness.shapes.strings import Text
from harness.shapes.trees import Tree
from harness.text import brief, plural

OWN_PATTERN = "your own"
REFERENCE = "reference"
RANDOM_CASES, LARGEST_RANDOM, SMALLEST_DRAWS = 200, 16, 4
_LARGE: dict[Layout, str] = {
    "scattered": "a large random input",
    "rising": "a large input in order",
    "repeated": "a large input of repeats",
}
_LEVELS_FREE = {"any order": 1, "any order at two levels": 2}
_FIRST_K = re.compile(r"\d+, *\w+ *= *(\[.*?\])")


@dataclass(kw_only=True, eq=False, repr=False)
class OwnKata(Kata):
    spec: Spec
    model: Model
    reference: Path | None = field(default=None)

    @property
    def origin(self) -> str:
        return "your own problem"

    @property
    def is_shipped(self) -> bool:
        return False

    def constraints(self) -> list[str]:
        return [*self.spec.constraints, *self.spec.waived]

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
        if self.model.unread:
            return (
                f"Only the {examples} ran, which proves little. A constraint is not understood, "
                "so random cases are off."
            )
        if not self.reference:
            return (
                f"Answers were checked on only the {examples}, which proves little. The other "
                "cases showed just that it does not crash or run out of time."
            )
        return ""


def _method(spec: Spec, method: MethodSpec) -> Method:
    require_names(method.name, *method.parameters)
    params = {name: shape_of(kind) for name, kind in method.parameters.items()}
    free = _LEVELS_FREE.get(spec.answers, 0)
    if method.changes and method.changes not in params:
        raise BadInput(f"{method.name} has no parameter {method.changes} to change.")
    if method.changes and method.returns == "int":
        return FirstK(
            method.name,
            params,
            changes=method.changes,
            keeps=shape_of(method.parameters[method.changes], in_any_order=free),
        )
    returns = None if method.returns == "None" else shape_of(method.returns, in_any_order=free)
    if not (returns or method.changes or spec.is_design):
        raise BadInput(
            f"{method.name} returns nothing, and has no list or tree to change in place."
        )
    checker = (lambda args, expected, got: None) if spec.answers == "many" else None
    return Method(method.name, params, returns=returns, changes=method.changes, checker=checker)


def entry_of(spec: Spec) -> Entry:
    require_names(spec.class_name)
    first, *others = (_method(spec, each) for each in spec.methods)
    if not spec.is_design:
        return first
    if first.name != "__init__" or not others:
        raise BadInput("A class needs __init__ as its first method, and at least one more.")
    return Design(spec.class_name, *others, most_calls=10**6, **first.params)


def example_case(problem: Problem, example: ExampleSpec) -> Case:
    args = typed_input.parse_text(problem, example.input)
    if breach := problem.shape_breach(args):
        raise BadInput(f"It does not fit the stub: {breach.where} {breach.fact}.")
    kept = _FIRST_K.match(example.output)
    answer, _ = typed_input.leading_value(re.sub(r",? *_", "", kept[1]) if kept else example.output)
    entry = problem.entry
    answer = [] if answer is None and entry.result.may_be_none else entry.result.tidy(answer)
    if answer is None or not entry.fits(args, answer):
        raise BadInput(f"Its output, {brief(answer, 40)}, is not what the stub returns.")
    return Case(*args, gives=answer, why=example.why)


def assemble(name: str, spec: Spec, reference: Path | None = None) -> OwnKata:
    bare = Problem(name=name, title=spec.title, statement="", entry=entry_of(spec), examples=[])
    examples = []
    for number, example in enumerate(spec.examples, 1):
        try:
            examples.append(example_case(bare, example))
        except BadInput as error:
            raise BadInput(
                f"Cannot read example {number}, {example.input[:40]!r}. {error}"
            ) from None
    model = Model(spec, [case.args for case in examples])
    kata = OwnKata(
        name=name,
        number=spec.number,
        title=spec.title,
        difficulty=spec.difficulty,
        pattern=OWN_PATTERN,
        statement=f"\n{spec.statement}",
        entry=bare.entry,
        examples=examples,
        rules=[Rule(text, partial(model.holds, text)) for text in model.read],
        generate=Drawer(model).draw,
        random_cases=0,
        largest_random=LARGEST_RANDOM,
        time_limit=spec.time_limit,
        ordinary=REFERENCE if reference else "",
        hints=None,
        knows_its_inputs=not model.unread,
        spec=spec,
        model=model,
        reference=reference,
    )
    if not model.unread:
        _add_generated_cases(kata, Drawer(model))
    return kata


def _add_generated_cases(kata: OwnKata, drawer: Drawer) -> None:
    smallest = (
        Case(*drawer.draw(Dice(seed), 0), why="the smallest input")
        for seed in range(SMALLEST_DRAWS)
    )
    stated = {case.text for case in kata.examples}
    kata.cases = [
        case for case in smallest if case.text not in stated and not kata.objection(case.args)
    ]
    kata.random_cases = RANDOM_CASES
    can_grow = kata.spec.is_design or any(
        isinstance(shape, List | Text | Tree) for shape in kata.entry.params.values()
    )
    if kata.spec.largest:
        layouts = list(_LARGE) if can_grow else ["scattered"]
        kata.worst = [
            Worst(_LARGE[each], partial(drawer.draw, layout=each), kata.spec.largest)
            for each in cast(list[Layout], layouts)
        ]
        kata.growth = Growth("the size of the input", None) if can_grow else None
