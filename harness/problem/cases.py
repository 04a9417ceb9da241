"""The cases of one check, from small to large."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import product
from typing import Any, Literal

from harness.problem.definition import Kata, Worst
from harness.problem.entries import Args
from harness.shapes.dice import Dice
from harness.shapes.numbers import Int
from harness.text import to_json

MOST_EXHAUSTIVE = 400
SMALL_SIZE = 8
TRIES_PER_CASE = 10
Origin = Literal["example", "edge", "every", "random", "worst", "echo", "typed"]


class Input:
    """One case. A large one is built only when it is needed."""

    def __init__(
        self,
        args: Args | Callable[[], Args],
        origin: Origin = "typed",
        why: str = "",
        gives: Any = None,
        size: int = 0,
        worst: Worst | None = None,
    ) -> None:
        self._args = args
        self.origin, self.why, self.gives, self.size, self.worst = origin, why, gives, size, worst

    @cached_property
    def args(self) -> Args:
        return self._args() if callable(self._args) else self._args

    @cached_property
    def text(self) -> str:
        return to_json(self.args)


def worst_input(worst: Worst, size: int | None = None, seed: int = 0) -> Input:
    """`--seed` leaves these alone: `verify` has proved them as they are."""
    size = size or worst.size
    build = partial(worst.build, Dice(f"{worst.why} {seed}"), size)
    return Input(build, "worst", worst.why, size=size, worst=worst)


def every_input(kata: Kata) -> list[Args]:
    """All legal inputs where they are few, and else none."""
    shapes = list(kata.entry.params.values())
    ranges = [range(shape.low, shape.high + 1) for shape in shapes if isinstance(shape, Int)]
    if kata.generate or len(ranges) < len(shapes) or math.prod(map(len, ranges)) > MOST_EXHAUSTIVE:
        return []
    return [args for args in product(*ranges) if not kata.problem(args)]


def random_inputs(kata: Kata, seed: int, count: int) -> Iterator[Input]:
    """Seven in eight are small, and the rest climb to `largest_random`."""
    dice, seen = Dice(f"{kata.name} {seed}"), set[str]()
    small = min(SMALL_SIZE, kata.largest_random)
    for index in range(count):
        share = index / count * 8
        size = 1 + int(share / 7 * small)
        if share >= 7:
            size = small + math.ceil((share - 7) * (kata.largest_random - small))
        for _ in range(TRIES_PER_CASE):
            case = Input(draw(kata, dice, size), "random", size=size)
            if case.text not in seen and not kata.problem(case.args):
                seen.add(case.text)
                yield case
                break


def draw(kata: Kata, dice: Dice, size: int) -> Args:
    dice.next_case()
    if kata.generate:
        return kata.generate(dice, size)
    return tuple(shape.random(dice, size) for shape in kata.entry.params.values())


def small_inputs(kata: Kata, seed: int = 0) -> list[Input]:
    written = [Input(case.args, "example", case.why, case.gives) for case in kata.examples]
    written += [Input(case.args, "edge", case.why, case.gives) for case in kata.cases]
    every = [Input(args, "every", size=size) for size, args in enumerate(every_input(kata), 1)]
    made = every or list(random_inputs(kata, seed, kata.random_cases))
    unique = {case.text: case for case in made}
    for case in written:
        # It stands in for the same generated input, and keeps that one's place in the sizes.
        case.size = unique[case.text].size if case.text in unique else 0
        unique[case.text] = case
    return sorted(unique.values(), key=lambda case: (len(case.text), case.size, case.text))


def large_inputs(kata: Kata) -> list[Input]:
    """What runs once the small cases have passed."""
    echoes = [Input(case.args, "echo", case.why) for case in kata.echoes]
    return [worst_input(worst) for worst in kata.worst] + echoes
