"""One input to a problem."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from harness.problem.entries.entry import Args, Entry
from harness.shapes.dice import Dice
from harness.text import to_json
from harness.worker.protocol import Draws

Builder = Callable[[Dice, int], Args]
# "search" is an input of this check's search, and "found" one that an earlier search found.
Origin = Literal[
    "example",
    "edge",
    "every",
    "random",
    "worst",
    "echo",
    "typed",
    "own",
    "search",
    "found",
    "shrunk",
]
# Random answers are counted after a case that is shorter than this, as text.
MAX_DRAWN_LENGTH = 2000


@dataclass(frozen=True, eq=False)
class Worst:
    """How to make a case at the bounds: `build(dice, size)`. It works at smaller sizes too."""

    why: str
    build: Builder
    size: int
    # Where a search made it, what it can be made from again.
    recipe: Mapping[str, Any] | None = None


class Case:
    """One input. Without `gives`, a reference answers it. `size` is what it was generated at."""

    worst: Worst | None = None

    def __init__(
        self, *args: Any, gives: Any = None, why: str = "", origin: Origin = "typed", size: int = 0
    ) -> None:
        self._args = args
        self.gives, self.why, self.origin, self.size = gives, why, origin, size

    @cached_property
    def args(self) -> Args:
        return self._args

    @cached_property
    def text(self) -> str:
        return to_json(self.args)

    @property
    def recipe(self) -> Mapping[str, Any] | None:
        return self.worst.recipe if self.worst else None

    def draws(self, entry: Entry) -> Draws | None:
        """A case that somebody wrote gets all the draws, and the many that are made get few."""
        if not entry.is_random or self.worst or len(self.text) > MAX_DRAWN_LENGTH:
            return None
        return entry.draws(self.args, is_thorough=self.origin not in ("random", "search", "shrunk"))

    def filed_as(self, origin: Origin) -> "Case":
        return Case(*self.args, gives=self.gives, why=self.why, origin=origin)


class WorstCase(Case):
    """A case at the bounds, built when it is needed. `--seed` leaves it as `verify` proved it."""

    worst: Worst

    def __init__(self, worst: Worst, size: int | None = None, seed: int = 0) -> None:
        super().__init__(why=worst.why, origin="worst", size=size or worst.size)
        self.worst, self._seed = worst, seed

    @cached_property
    def args(self) -> Args:
        return self.worst.build(Dice(f"{self.why} {self._seed}"), self.size)
