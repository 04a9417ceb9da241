"""The time and memory that a request may take, and the work that a search may do."""

import math
import time
from typing import TYPE_CHECKING, NamedTuple

from harness.problem.definition import Problem

if TYPE_CHECKING:
    from harness.judge.outcome import Outcome

# Time on the clock may be this many times the limit on CPU time.
WALL_PER_CPU = 3
# A budget's unit is a step of a solution. These give other work its rough price in steps.
STEPS_PER_SECOND = 4_000_000
STEPS_PER_RUN = 1000
STEPS_PER_DRAW = 10
CHARACTERS_PER_STEP = 2
# A run that takes this much longer than its steps explain was inside builtins, such as `in` on a
# list. Only its CPU time can price that.
BULK_FACTOR, MIN_BULK_STEPS = 20, 100_000


class Limits(NamedTuple):
    cpu: float
    wall: float
    memory_mb: int


def limits_for(problem: Problem, seconds: float | None = None) -> Limits:
    cpu = seconds or problem.time_limit
    return Limits(cpu, WALL_PER_CPU * cpu, problem.memory_mb)


def cpu_only_limits(problem: Problem, seconds: float) -> Limits:
    """Returns limits for code that never sleeps, under which only CPU time counts."""
    return Limits(seconds, 120 + 20 * seconds, problem.memory_mb)


class Budget:
    """Counts the work of a search, so that its result is the same on a busy machine.

    The clock is only a backstop, for work that has no steps, such as a long builtin.
    """

    def __init__(self, steps: int, backstop_seconds: float = math.inf) -> None:
        self.limit, self.spent = steps, 0
        self._deadline = time.monotonic() + backstop_seconds

    @property
    def is_spent(self) -> bool:
        return self.spent >= self.limit or time.monotonic() > self._deadline

    def charge_text(self, text: str) -> None:
        """Charges for building, validating and sending an input."""
        self.spent += len(text) // CHARACTERS_PER_STEP

    def charge_run(self, outcome: "Outcome", limits: Limits) -> None:
        steps, by_the_clock = outcome.facts.get("steps", 0), int(outcome.seconds * STEPS_PER_SECOND)
        if outcome.was_fatal:
            steps = int(limits.cpu * STEPS_PER_SECOND)
        elif steps and by_the_clock > BULK_FACTOR * steps + MIN_BULK_STEPS:
            steps = by_the_clock
        draws = sum(map(len, outcome.drawn.rounds)) if outcome.drawn else 0
        self.spent += STEPS_PER_RUN + steps + STEPS_PER_DRAW * draws
