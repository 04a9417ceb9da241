"""A learner's own problem as plain data: what `kata add` reads, and its TOML file holds."""

from dataclasses import dataclass, field
from typing import NamedTuple

# How an answer is compared. With "many", only `is_right` can judge one that is not the known one.
ANSWERS = ("exact", "any order", "any order at two levels", "many")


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
    def is_design(self) -> bool:
        return self.class_name != "Solution" or self.methods[0].name == "__init__"

    @property
    def types(self) -> dict[str, str]:
        return {name: kind for method in self.methods for name, kind in method.parameters.items()}
