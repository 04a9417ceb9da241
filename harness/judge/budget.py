"""Counts the work of a search, so that its result does not depend on how busy the machine is."""

import math
import time

from harness.judge.limits import Limits
from harness.judge.outcome import Outcome

# The unit is a step of a solution. These give other work its rough price in steps.
STEPS_PER_SECOND = 4_000_000
STEPS_PER_RUN = 1000
CHARACTERS_PER_STEP = 2


class Budget:
    """The clock is only a backstop, for work that has no steps, such as a long builtin."""

    def __init__(self, steps: int, backstop_seconds: float = math.inf) -> None:
        self.limit, self.spent = steps, 0
        self._deadline = time.monotonic() + backstop_seconds

    @property
    def is_spent(self) -> bool:
        return self.spent >= self.limit or time.monotonic() > self._deadline

    def charge_text(self, text: str) -> None:
        """Charges for building, validating and sending an input."""
        self.spent += len(text) // CHARACTERS_PER_STEP

    def charge_run(self, outcome: Outcome, limits: Limits) -> None:
        if outcome.status in ("time_limit", "memory_limit", "died"):
            self.spent += int(limits.cpu * STEPS_PER_SECOND)
        else:
            self.spent += STEPS_PER_RUN + outcome.facts.get("steps", 0)
