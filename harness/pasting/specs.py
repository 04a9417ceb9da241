"""A learner's own problem as plain data: what `kata add` reads, and its TOML file holds."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from harness.pasting.structures import JOINED, written_type

# How an answer is compared. With "many", only `is_right` can judge one that is not the known one.
# "random" is that too, and each answer must come as often as it does from the reference.
ANSWERS = ("exact", "any order", "any order at two levels", "many", "random")
# What the constructor "returns" of an iterator whose answer is all that its `next` gives.
DRAINED = "drained"


class MethodSpec(NamedTuple):
    name: str
    parameters: dict[str, str]
    returns: str
    # The parameter that is judged, for work done in place.
    changes: str = ""


class ExampleSpec(NamedTuple):
    input: str
    output: str
    why: str = ""


@dataclass
class Spec:
    title: str
    statement: str
    class_name: str
    methods: list[MethodSpec]
    examples: list[ExampleSpec]
    number: int = 0
    difficulty: str = "medium"
    answers: str = "exact"
    constraints: list[str] = field(default_factory=list)
    # Constraints that are shown, but otherwise ignored.
    ignored: list[str] = field(default_factory=list)
    time_limit: float = 5.0
    # The size of the large cases. With a reference, it is one that the reference manages.
    largest: int = 30_000

    @property
    def is_class(self) -> bool:
        return self.class_name != "Solution" or self.methods[0].name == "__init__"

    @property
    def is_pair(self) -> bool:
        """Whether it builds two objects, and passes one to the other's method."""
        first, *others = self.methods
        takes_one = first.name == "__init__" and len(first.parameters) == 1
        return takes_one and [[*one.parameters.values()] for one in others] == [[self.class_name]]

    @property
    def is_drained(self) -> bool:
        return self.methods[0].name == "__init__" and self.methods[0].returns == DRAINED

    @property
    def is_design(self) -> bool:
        """Whether an input is a list of calls."""
        return self.is_class and not (self.is_pair or self.is_drained)

    @property
    def is_joined(self) -> bool:
        return JOINED in self.methods[0].parameters.values()

    @property
    def has_many_answers(self) -> bool:
        return self.answers in ("many", "random")

    def _with_inputs(self) -> list[MethodSpec]:
        """Returns the methods whose parameters an input fills. Only a design has several."""
        first, last = self.methods[0], self.methods[-1]
        if self.is_pair:
            ((name, kind),) = first.parameters.items()
            return [last._replace(parameters={f"{name}1": kind, f"{name}2": kind})]
        if self.is_drained:
            item = next((one.returns for one in self.methods if one.name == "next"), "int")
            return [MethodSpec("next", first.parameters, f"list[{item}]")]
        return self.methods

    @property
    def declared_types(self) -> dict[str, str]:
        methods = self._with_inputs()
        return {name: kind for method in methods for name, kind in method.parameters.items()}

    @property
    def types(self) -> dict[str, str]:
        """The plain type that each input is written as."""
        return {name: written_type(kind) for name, kind in self.declared_types.items()}

    def as_written(self) -> "Spec":
        """Returns the problem as its constraints see it: a method or a design, of plain types."""
        methods = [
            method._replace(
                parameters={name: written_type(kind) for name, kind in method.parameters.items()}
            )
            for method in self._with_inputs()
        ]
        class_name = self.class_name if self.is_design else "Solution"
        return replace(self, class_name=class_name, methods=methods)
