"""The cases of one check, from small to large."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from harness.problem.case import Case, WorstCase
from harness.problem.definition import Problem
from harness.problem.entries.entry import Args
from harness.shapes.dice import Dice
from harness.shapes.numbers import Int

MAX_EXHAUSTIVE = 400
SMALL_SIZE = 8
TRIES_PER_CASE = 10


def every_input(problem: Problem) -> list[Args]:
    """Returns all legal inputs where they are few, and else none."""
    shapes = list(problem.entry.params.values())
    ranges = [range(shape.low, shape.high + 1) for shape in shapes if isinstance(shape, Int)]
    if problem.generate or len(ranges) < len(shapes):
        return []
    if math.prod(map(len, ranges)) > MAX_EXHAUSTIVE:
        return []
    return [args for args in product(*ranges) if not problem.validation_error(args)]


def random_cases(problem: Problem, seed: int, count: int) -> Iterator[Case]:
    """Yields random cases. Seven in eight are small, and the rest climb to `max_random_size`."""
    dice, seen = Dice(f"{problem.name} {seed}"), set[str]()
    small = min(SMALL_SIZE, problem.max_random_size)
    for index in range(count):
        share = index / count * 8
        size = 1 + int(share / 7 * small)
        if share >= 7:
            size = small + math.ceil((share - 7) * (problem.max_random_size - small))
        for _ in range(TRIES_PER_CASE):
            case = Case(*random_input(problem, dice, size), origin="random", size=size)
            if case.text not in seen and not problem.validation_error(case.args):
                seen.add(case.text)
                yield case
                break


def random_input(problem: Problem, dice: Dice, size: int) -> Args:
    dice.next_case()
    if problem.generate:
        return problem.generate(dice, size)
    return tuple(shape.random(dice, size) for shape in problem.entry.params.values())


def stated_cases(problem: Problem, own: Sequence[Case]) -> list[Case]:
    """Returns the examples, then the learner's own cases."""
    examples = {case.text: case.filed_as("example") for case in problem.examples}
    return [*examples.values(), *(case for case in own if case.text not in examples)]


def small_cases(problem: Problem, seed: int = 0, own: Sequence[Case] = ()) -> list[Case]:
    """Returns the small cases by size. If the learner has their `own`, stated cases come first."""
    stated = {case.text: case for case in stated_cases(problem, own)} if own else {}
    return [
        *stated.values(),
        *(case for case in _by_size(problem, seed) if case.text not in stated),
    ]


def _by_size(problem: Problem, seed: int) -> list[Case]:
    written = [case.filed_as("example") for case in problem.examples]
    written += [case.filed_as("edge") for case in problem.cases]
    every = [
        Case(*args, origin="every", size=size) for size, args in enumerate(every_input(problem), 1)
    ]
    made = every or list(random_cases(problem, seed, problem.random_cases))
    unique = {case.text: case for case in made}
    for case in written:
        # It stands in for the same generated input, and keeps that one's position in the sizes.
        case.size = unique[case.text].size if case.text in unique else 0
        unique[case.text] = case
    return sorted(unique.values(), key=lambda case: (len(case.text), case.size, case.text))


def large_cases(problem: Problem) -> list[Case]:
    """Returns the cases that run once the small ones have passed."""
    echoes = [case.filed_as("echo") for case in problem.echoes]
    return [WorstCase(worst) for worst in problem.worst] + echoes
