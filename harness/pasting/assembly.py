"""Makes a kata of a learner's own problem."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Protocol

from harness.pasting.constraints.assumptions import assumptions, formatted_strings
from harness.pasting.constraints.model import Model
from harness.pasting.inputs.generation import LARGE_TRIES, SHRINK_FACTOR, generate
from harness.pasting.inputs.scales import Layout
from harness.pasting.inputs.search_shapes import search_shapes
from harness.pasting.interface import entry_of, examples_of
from harness.pasting.reference_file import contents_of
from harness.pasting.specs import Spec
from harness.problem.case import Case, Worst
from harness.problem.definition import Growth, Kata, Rule
from harness.problem.entries.entry import Args
from harness.shapes.dice import Dice
from harness.shapes.shape import Shape

OWN_PATTERN = "your own"
REFERENCE = "reference"
RANDOM_CASES, MAX_RANDOM_SIZE = 200, 16
MINIMAL_CASES, TRIAL_CASES, TRIAL_SIZE = 4, 5, 4
# Each question to a helper is a trip to another process, which the search does not count.
EFFORT_WITH_HELPERS = 0.25
HAS_A_FORMAT = "is missing, and the examples seem to have a format"
_LARGE: dict[Layout, str] = {
    "scattered": "a large random input",
    "rising": "a large input in order",
    "repeated": "a large input of repeats",
}


class Helpers(Protocol):
    """The functions of a reference file, at work in a process of their own."""

    # Why they cannot be relied on, once one has failed.
    fault: str
    # What the last of them to raise has raised, in words.
    last_error: str

    def generate(self, seed: int, size: int) -> Args: ...

    def is_legal(self, args: Args) -> bool: ...

    def is_right(self, answer: Any, args: Args) -> bool: ...


@dataclass(kw_only=True, eq=False, repr=False)
class OwnKata(Kata):
    spec: Spec
    model: Model
    # Each constraint or promise that nothing checks, with the reason.
    unread: dict[str, str]
    assumed: Sequence[str]
    # The text of the reference file, and the helper functions that it defines.
    reference_file: str
    helper_names: Sequence[str]
    # Why that file could not be read, and the TOML file's keys that mean nothing.
    unreadable: str = ""
    unknown_keys: Sequence[str] = ()
    # The judge fills this in, where the file defines any.
    helpers: Helpers | None = None

    @property
    def origin(self) -> str:
        return "your own problem"

    @property
    def is_shipped(self) -> bool:
        return False

    @property
    def knows_its_answers(self) -> bool:
        return bool(self.ordinary and self.random_cases and not self.has_unknown_answers)

    def constraints(self) -> list[str]:
        return [*self.spec.constraints, *self.spec.ignored]

    def input_shapes(self) -> list[Shape]:
        return self._input_shapes

    @cached_property
    def _input_shapes(self) -> list[Shape]:
        return search_shapes(self.model)

    def allows_answer(self, answer: Any) -> bool:
        return self.model.allows_answer(answer)

    def is_legal(self, *args: Any) -> bool:
        assert self.helpers
        return self.helpers.is_legal(args)

    def objection_to(self, args: Args, expected: Any, got: Any) -> str | None:
        assert self.helpers
        if self.helpers.is_right(got, args):
            return None
        return self.helpers.last_error or "`is_right` refuses this answer."

    def generated_by_helper(self, dice: Dice, size: int) -> Args:
        """A large input may pass a bound, and is then asked for again, smaller."""
        assert self.helpers
        args: Args = ()
        for _ in range(LARGE_TRIES if size > MAX_RANDOM_SIZE else 1):
            args = self.helpers.generate(dice.getrandbits(32), size)
            if size <= MAX_RANDOM_SIZE or not self.validation_error(args):
                break
            size //= SHRINK_FACTOR
        return args


def assemble(name: str, spec: Spec, reference: str = "") -> OwnKata:
    """`reference` is the text of its reference file."""
    examples, contents = examples_of(spec), contents_of(reference, spec)
    has_generator = "generate" in contents.helpers
    stated = Model(spec, [case.args for case in examples])
    assumed = {} if has_generator else assumptions(stated)
    model = Model(spec, [case.args for case in examples], assumed) if assumed else stated
    unread = model.unread | {
        f"{text} consists of ...": HAS_A_FORMAT for text in formatted_strings(stated)
    }
    kata = OwnKata(
        name=name,
        number=spec.number,
        title=spec.title,
        difficulty=spec.difficulty,
        pattern=OWN_PATTERN,
        statement=f"\n{spec.statement}",
        entry=entry_of(spec),
        examples=examples,
        rules=[Rule(text, partial(model.holds, text), text in assumed) for text in model.read],
        generate=partial(generate, model),
        random_cases=0,
        max_random_size=MAX_RANDOM_SIZE,
        time_limit=spec.time_limit,
        ordinary=REFERENCE if contents.solution else "",
        hints=None,
        knows_its_inputs="is_legal" in contents.helpers or not (unread or has_generator),
        has_unknown_answers=spec.has_many_answers and "is_right" not in contents.helpers,
        spec=spec,
        model=model,
        unread={} if has_generator or "is_legal" in contents.helpers else unread,
        assumed=[*assumed],
        reference=contents.solution,
        reference_file=reference,
        helper_names=contents.helpers,
    )
    _use_helpers(kata)
    trials = (generate(model, Dice(seed), TRIAL_SIZE) for seed in range(TRIAL_CASES))
    # Without a reference to answer it, an input within assumed bounds may well be illegal.
    is_trusted = kata.ordinary or kata.helper_names or not assumed
    if is_trusted and not kata.unread and (has_generator or any(trials)):
        _add_generated_cases(kata)
    return kata


def _use_helpers(kata: OwnKata) -> None:
    """None of them runs yet, since a kata is also loaded just to be shown."""
    if "generate" in kata.helper_names:
        kata.generate = kata.generated_by_helper
    if "is_legal" in kata.helper_names:
        kata.rules = [*kata.rules, Rule("`is_legal` of the reference file", kata.is_legal)]
    if "is_right" in kata.helper_names:
        kata.entry.checker, kata.entry.has_many_answers = kata.objection_to, True
        kata.checks_answers_alone = True
    if kata.helper_names:
        kata.search_effort = EFFORT_WITH_HELPERS


def _add_generated_cases(kata: OwnKata) -> None:
    spec, model = kata.spec, kata.model
    kata.random_cases = RANDOM_CASES
    if not {"generate", "is_legal"}.intersection(kata.helper_names):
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
    if not spec.largest:
        return
    can_grow = spec.is_design or not {*spec.types.values()} <= {"int", "float", "bool"}
    kata.growth = Growth("the size of the input", None) if can_grow else None
    kata.worst = [
        Worst(why, partial(generate, model, layout=layout), spec.largest)
        for layout, why in _LARGE.items()
        if can_grow or layout == "scattered"
    ]
    if "generate" in kata.helper_names:
        kata.worst = [
            Worst("a large input from `generate`", kata.generated_by_helper, spec.largest)
        ]
