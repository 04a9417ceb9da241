"""A problem, and a kata: a problem with a position in the course, references and teaching."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from harness.problem.case import Builder, Case, Worst
from harness.problem.entries.entry import Args, Entry
from harness.problem.teaching import FollowUp, Hints, Request
from harness.shapes.shape import Shape, Violation
from harness.worker.protocol import Interface

DEFINITION = "kata.py"
DIFFICULTIES = ("easy", "medium", "hard")

GrowthClass = Literal["1", "n", "n²", "n³", "exponential"]


class Rule(NamedTuple):
    """A constraint that ties parameters together. `holds` takes the arguments."""

    sentence: str
    holds: Callable[..., bool]
    # An assumed one keeps made-up inputs modest, and does not bind one that is typed.
    is_assumed: bool = False


class Growth(NamedTuple):
    """How `compare` grows the input: the first worst case, or else the only parameter."""

    n_is: str
    # None where only the reference's own growth is there to go by.
    target: GrowthClass | None
    # Go on to this n, where the constraints end too early to show growth. Calls are counted too.
    beyond: int = 0


@dataclass(kw_only=True, eq=False, repr=False)
class Problem:
    """All that judging needs. docs/adding-a-kata.md explains each field."""

    title: str
    statement: str
    entry: Entry
    examples: Sequence[Case]
    rules: Sequence[Rule] = ()
    cases: Sequence[Case] = ()
    generate: Builder | None = None
    random_cases: int = 300
    max_random_size: int = 40
    # The length of the search that follows a pass, as a multiple of the usual.
    search_effort: float = 1
    worst: Sequence[Worst] = ()
    echoes: Sequence[Case] = ()
    time_limit: float = 3.0
    memory_mb: int = 512
    # For the name of its class or of a method, the one that NeetCode uses, where that differs.
    aliases: Mapping[str, str] = field(default_factory=dict)
    # False where an input may be illegal though no shape or rule objects. Then none is made up.
    knows_its_inputs: bool = True
    # Other answers than the known one may be right, and nothing can tell which.
    has_unknown_answers: bool = False
    # Its checker needs no expected answer.
    checks_answers_alone: bool = False
    # The catalogue fills this in.
    name: str = ""

    def interface(self) -> Interface:
        own = self.entry.interface()
        classes = [self.aliases[name] for name in own.classes if name in self.aliases]
        methods = tuple(pair for pair in self.aliases.items() if pair[0] not in own.classes)
        own = own._replace(is_random=self.entry.is_random)
        return own._replace(classes=own.classes + classes, aliases=methods)

    def constraints(self) -> list[str]:
        shapes = self.entry.params.items()
        stated = [line for name, shape in shapes for line in shape.constraints(name)]
        return [*dict.fromkeys(stated), *(rule.sentence for rule in self.rules)]

    def input_shapes(self) -> list[Shape]:
        """Returns the shapes from which a search makes inputs."""
        return list(self.entry.params.values())

    def fits_input_shapes(self, args: Args) -> bool:
        shapes = self.input_shapes()
        return len(args) == len(shapes) and not any(
            shape.violation(value, "") for shape, value in zip(shapes, args)
        )

    def case_of(self, args: Args) -> Case:
        """Returns the case for this input, with its answer if it is an example."""
        stated = (example.gives for example in self.examples if example.args == args)
        return Case(*args, gives=next(stated, None))

    def allows_answer(self, answer: Any) -> bool:
        """An input is illegal too if its answer breaks a promise, such as to fit in 32 bits."""
        return True

    def shape_violation(self, args: Args) -> Violation | None:
        params = self.entry.params
        if len(args) != len(params):
            return Violation(f"has {len(args)} values", f"there are {len(params)}", "The input")
        for (name, shape), value in zip(params.items(), args):
            if violation := shape.violation(value, name):
                return violation._replace(where=name + violation.where)
        return None

    def validation_error(self, args: Args, *, is_typed: bool = False) -> str | None:
        """Returns the constraint or rule that this input breaks, if any."""
        if violation := self.shape_violation(args):
            return str(violation)
        for rule in self.rules:
            if not (is_typed and rule.is_assumed) and not rule.holds(*args):
                return f"The input breaks a rule: {rule.sentence}."
        return None


@dataclass(kw_only=True, eq=False, repr=False)
class Kata(Problem):
    number: int
    difficulty: str
    pattern: str
    ordinary: str
    hints: Hints | None
    target: str = ""
    approaches: Sequence[str] = ()
    # The approaches, the brute force aside, that miss the time limit on some legal input.
    too_slow: Sequence[str] = ()
    # For each approach but the brute force, the techniques that its idea rests on.
    techniques: Mapping[str, Sequence[str]] = field(default_factory=dict)
    follow_ups: Sequence[FollowUp] = ()
    related: Mapping[str, str] = field(default_factory=dict)
    requests: Sequence[Request] = ()
    growth: Growth | None = None
    picture: str = ""
    # Its one argument is the side of a board on which queens are placed.
    places_queens: bool = False
    source_patterns: Mapping[str, Callable[[str], bool]] = field(default_factory=dict)
    # The source of the reference, for a problem of the learner's own.
    reference: str = ""
    # The catalogue fills this in.
    folder: Path = Path()

    def __post_init__(self) -> None:
        # A definition may wrap it across lines.
        self.target = " ".join(self.target.split())

    @property
    def origin(self) -> str:
        return f"LeetCode {self.number}"

    @property
    def is_shipped(self) -> bool:
        return True

    @property
    def knows_its_answers(self) -> bool:
        """Whether a reference answers far more inputs than the examples."""
        return True

    def reference_paths(self) -> list[Path]:
        """Returns the references' files in the kata's order, from the brute force to the best."""
        position = {name: index for index, name in enumerate(self.approaches)}
        paths = sorted(path for path in self.folder.glob("*.py") if path.name != DEFINITION)
        return sorted(paths, key=lambda path: position.get(path.stem, len(position)))
