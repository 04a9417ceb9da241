"""What a kata is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from harness.problem.entries import Args, Entry
from harness.problem.teaching import FollowUp, Hints, Request
from harness.shapes.dice import Dice

# In the order in which they are best learned.
PATTERNS = (
    *("hashing", "two pointers", "sliding window", "stack", "binary search", "linked list"),
    *("trees", "heap", "backtracking", "tries", "graphs", "dynamic programming", "greedy"),
    *("intervals", "matrix", "bits"),
)
DIFFICULTIES = ("easy", "medium", "hard")

Builder = Callable[[Dice, int], Args]
# Gets the arguments, a right answer and the learner's. Says what is wrong, if anything.
Checker = Callable[[Args, Any, Any], str | None]
GrowthClass = Literal["1", "n", "n²", "n³", "exponential"]


class Case:
    """A hand-written input. Without `gives`, the references supply the answer."""

    def __init__(self, *args: Any, gives: Any = None, why: str = "") -> None:
        self.args, self.gives, self.why = args, gives, why


class Worst(NamedTuple):
    """A case at the bounds: `build(dice, size)`. It should work at smaller sizes too."""

    why: str
    build: Builder
    size: int


class Rule(NamedTuple):
    """A constraint that ties parameters together. `holds` takes the arguments."""

    sentence: str
    holds: Callable[..., bool]


class Growth(NamedTuple):
    """How `compare` grows the input: the first worst case, or else the only parameter."""

    n_is: str
    target: GrowthClass
    # Go on to this n, where the constraints end too early to show growth. Calls are counted too.
    beyond: int = 0


@dataclass(kw_only=True, eq=False, repr=False)
class Kata:
    """docs/adding-a-kata.md explains each field."""

    number: int
    title: str
    difficulty: str
    pattern: str
    statement: str
    entry: Entry
    examples: Sequence[Case]
    ordinary: str
    hints: Hints
    target: str = ""
    approaches: Sequence[str] = ()
    follow_ups: Sequence[FollowUp] = ()
    related: Mapping[str, str] = field(default_factory=dict)
    requests: Sequence[Request] = ()
    rules: Sequence[Rule] = ()
    order: Literal["exact", "any", "any_nested"] = "exact"
    checker: Checker | None = None
    cases: Sequence[Case] = ()
    generate: Builder | None = None
    random_cases: int = 300
    largest_random: int = 40
    worst: Sequence[Worst] = ()
    echoes: Sequence[Case] = ()
    growth: Growth | None = None
    time_limit: float = 3.0
    memory_mb: int = 512
    picture: str = ""
    sketch: Callable[[Args, list[dict[str, Any]]], list[str]] | None = None
    tells: Mapping[str, Callable[[str], bool]] = field(default_factory=dict)
    # The catalogue fills this in.
    folder: Path = Path()

    @property
    def name(self) -> str:
        return self.folder.name

    def constraints(self) -> list[str]:
        shapes = self.entry.params.items()
        stated = [line for name, shape in shapes for line in shape.constraints(name)]
        return stated + [rule.sentence for rule in self.rules]

    def shape_problem(self, args: Args) -> str | None:
        if len(args) != len(self.entry.params):
            return f"It has {len(args)} arguments, not {len(self.entry.params)}."
        for (name, shape), value in zip(self.entry.params.items(), args):
            if breach := shape.breach(value, name):
                return f"{name}{breach.where} {breach.fact}. The constraint: {breach.constraint}."
        return None

    def problem(self, args: Args) -> str | None:
        """The constraint or rule that this input breaks, if any."""
        if problem := self.shape_problem(args):
            return problem
        broken = next((rule for rule in self.rules if not rule.holds(*args)), None)
        return broken and f"The input breaks a rule: {broken.sentence}."
