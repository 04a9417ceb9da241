"""What every kind of entry offers."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from harness.shapes.shape import Difference, Figure, Place, Shape, Supplied
from harness.text import to_json
from harness.worker.protocol import Draws, Interface

Args = tuple[Any, ...]
# Gets the arguments, a right answer and the learner's. Says what is wrong, if anything.
Checker = Callable[[Args, Any, Any], str | None]
UNWRITTEN = "raise NotImplementedError"


class Drawn(NamedTuple):
    """What a random call gave: its distinct answers, and each round's as indices into them."""

    answers: list[Any]
    rounds: list[list[int]]

    def hashable_rounds(self) -> list[list[Any]]:
        answers = [as_hashable(answer) for answer in self.answers]
        return [[answers[index] for index in indices] for indices in self.rounds]


def as_hashable(value: Any) -> Any:
    if isinstance(value, dict):
        return to_json(value)
    return tuple(map(as_hashable, value)) if isinstance(value, list) else value


class Entry:
    params: dict[str, Shape]
    # The shape of the answer that is judged.
    result: Shape
    # Whether answers other than the expected one may be right, order aside.
    has_many_answers = False
    # Whether the same code may answer the same input in another way each time.
    is_random = False
    checker: Checker | None = None
    # The parameter that is judged in place of what is returned.
    changes = ""

    def interface(self) -> Interface:
        """Returns what the worker needs to know."""
        raise NotImplementedError

    def stub(self) -> str:
        """Returns the class that a learner starts from."""
        raise NotImplementedError

    def supplied(self) -> list[Supplied]:
        """Returns what the stub mentions, and the judge supplies."""
        raise NotImplementedError

    def compare(self, args: Args, expected: Any, got: Any) -> Difference | None:
        """Returns how the answer is wrong, or None if it is right."""
        raise NotImplementedError

    def draws(self, args: Args, *, is_thorough: bool) -> Draws | None:
        """Returns how to draw more answers after this case, if they are to be counted."""
        return None

    def compare_draws(self, args: Args, drawn: Drawn) -> Difference | None:
        """Returns how those answers are illegal or biased, or None if they are neither."""
        return None

    def without_choices(self, args: Args, answer: Any) -> Any:
        """Returns the parts of an answer that chance has no say in."""
        return answer

    def differing(self, args: Args, answer: Any, other: Any) -> Iterator[Place]:
        """Yields the parts of one answer that differ from another, where only one can be right."""
        if not self.has_many_answers and self.fits(args, answer) and self.fits(args, other):
            yield from self.result.differing(answer, other)

    def figures(self) -> dict[str, Figure]:
        """Returns how a page can draw each input that is shown."""
        return {name: shape.figure for name, shape in self.params.items()}

    def fits(self, args: Args, answer: Any) -> bool:
        """Returns whether the value has the type of an answer."""
        return not self.result.type_mismatch(answer)

    def is_loose(self, args: Args, got: Any) -> bool:
        """Returns whether a right answer only passes for its type."""
        return self.result.is_loose(got)

    def canonical(self, answer: Any) -> str:
        """Returns one text for all answers that differ only in an order that does not matter."""
        if self.result.type_mismatch(answer):
            return to_json(answer)
        return to_json(self.result.canonical(answer))

    def locate(self, args: Args, call: int) -> str:
        """Returns words that say which of a case's calls this is."""
        return ""

    def method_names(self) -> list[str]:
        return [method.name for method in self.interface().methods]

    def input_names(self) -> list[str]:
        return list(self.params)

    def shown(self, args: Args) -> dict[str, Any]:
        """Returns the input as LeetCode shows it."""
        return dict(zip(self.params, args))

    def from_shown(self, values: list[Any]) -> Args:
        return tuple(shape.tidy(value) for shape, value in zip(self.params.values(), values))

    def draw_inputs(self, args: Args) -> dict[str, list[str]]:
        """Returns a picture for each input that is shown, where one helps."""
        return {
            name: shape.draw_beside(value, previous)
            for (name, shape), value, previous in zip(self.params.items(), args, (None, *args))
        }

    def answer_prefix(self, answer: Any) -> str:
        """Returns what is shown before an answer, where that is not all that the method gives."""
        return ""
