"""Where small inputs come from. A source whose inputs are seldom of use is asked less."""

from collections import Counter
from typing import Literal

from harness.judge.search.constants import Constants
from harness.judge.search.corpus import Corpus
from harness.judge.search.dense import dense_input
from harness.judge.search.mutation import Mutator
from harness.problem.definition import Problem
from harness.problem.entries.entry import Args
from harness.problem.suite import random_input
from harness.shapes.dice import Dice

Source = Literal["kata", "shapes", "dense", "mutation"]
WEIGHTS: dict[Source, int] = {"kata": 5, "shapes": 2, "dense": 18, "mutation": 75}
# What an input from each costs to make, in mutations.
COSTS: dict[Source, int] = {"kata": 4, "shapes": 3, "dense": 2, "mutation": 1}
MAX_FRESH_SIZES = (8, 8, 8, 20)


class Sources:
    def __init__(self, problem: Problem, dice: Dice, constants: Constants, corpus: Corpus) -> None:
        self._problem, self._dice, self._corpus = problem, dice, corpus
        self._shapes = problem.input_shapes()
        self._mutator, self._magic_numbers = Mutator(problem, dice, constants), constants.magic
        self._asked, self._used = Counter[Source](), Counter[Source]()

    def choose(self, count: int) -> list[Source]:
        weights = [
            weight * (self._used[source] + 2) / (self._asked[source] + 2)
            for source, weight in WEIGHTS.items()
        ]
        chosen = self._dice.choices(list(WEIGHTS), weights, k=count)
        self._asked.update(chosen)
        return chosen

    def credit(self, source: Source) -> None:
        """Records that an input was new and legal."""
        self._used[source] += 1

    def draw(self, source: Source) -> Args:
        problem, dice = self._problem, self._dice
        if source == "mutation":
            return self._mutator.mutated(self._corpus.pick().args)
        if source == "dense":
            return dense_input(self._shapes, dice, self._magic_numbers)
        size = dice.randint(1, min(dice.choice(MAX_FRESH_SIZES), problem.max_random_size))
        if source == "kata":
            return random_input(problem, dice, size)
        dice.next_case()
        return tuple(shape.random(dice, size) for shape in self._shapes)
