"""What every shape offers. A shape is declared once, and yields all that we need of it."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from harness.shapes.dice import Dice
from harness.text import brief, plural, to_json, type_name
from harness.worker.protocol import Descriptor

# Two answers within this many characters and items need no pointer to where they differ.
PLAINLY_VISIBLE, FEW_ITEMS = 24, 8
# How a page can draw a value, if it can.
Figure = Literal["", "tree", "chain", "cycle", "grid", "grids", "graph"]
# The indices that lead to a part of a value.
Place = tuple[int, ...]


class Violation(NamedTuple):
    """How a value breaks a constraint. `where` is an index path such as `[2][0]`."""

    fact: str
    constraint: str
    where: str = ""
    # A string was wanted, so a shell may have taken its quotes.
    wants_quotes: bool = False

    def inside(self, index: int) -> "Violation":
        return self._replace(where=f"[{index}]{self.where}")

    def __str__(self) -> str:
        return f"{self.where} {self.fact}. The constraint: {self.constraint}."


class Difference(NamedTuple):
    """How an answer is wrong. `message` is empty where the two answers speak for themselves.

    A `picture` says the same as the message, for a screen.
    """

    message: str = ""
    wrong_type: bool = False
    picture: tuple[str, ...] = ()
    # Of a class that is driven by calls, the first that went wrong. The constructor is call 0.
    call: int = 0


class Supplied(NamedTuple):
    """A class or function that the judge supplies, with code that stands in for it elsewhere."""

    name: str
    code: str


class Shape:
    annotation = ""
    types: tuple[type, ...] = ()
    # The codec that builds and reads the value in the worker.
    codec = "plain"
    # False for an input that is not among the solution's arguments.
    passed = True
    # The solution's name for it, where that is not the name under which it is written.
    passed_as = ""
    # Whether a solution writes an empty one, or none, as None.
    may_be_none = False
    # Whether it is a single number, truth value or string.
    is_scalar = True
    # False where its written form may hold None, which does not sort.
    has_order = True
    # Whether it is made of nodes that each hold an int.
    has_int_nodes = False
    supplied: tuple[Supplied, ...] = ()
    figure: Figure = ""

    def descriptor(self) -> Descriptor:
        return [self.codec]

    def constraints(self, name: str) -> list[str]:
        return []

    def violation(self, value: Any, name: str) -> Violation | None:
        """Returns why `value` is not a legal input, if it is not."""
        raise NotImplementedError

    def allows_all(self, values: list[Any]) -> bool:
        """Returns whether a quick look shows that all are legal. False proves nothing."""
        return False

    def type_mismatch(self, value: Any) -> str | None:
        """Returns the part of a result that has the wrong type, if any. Bounds do not apply."""
        if type(value) in self.types:
            return None
        return "None" if value is None else f"the {type_name(value)} {brief(value, 30)}"

    def wrong_type(self, type_mismatch: str) -> str:
        if self.has_int_nodes:
            return f"Each node must hold an int, but the result is {type_mismatch}."
        return f"The result must be {self.annotation}, but it is {type_mismatch}."

    def equal(self, expected: Any, got: Any) -> bool:
        """Compares results that have no `type_mismatch`. The next three methods need that too."""
        return bool(expected == got)

    def difference(self, expected: Any, got: Any) -> Difference:
        """Returns where two answers that are not `equal` differ."""
        return Difference(first_mismatch(self, expected, got))

    def differing(self, value: Any, other: Any) -> Iterator[Place]:
        """Yields the smallest parts of an answer that the other one does not have."""
        if not (isinstance(value, list | str) and type(value) is type(other)):
            yield ()
            return
        item = self.part()
        for index, part in enumerate(value):
            if index >= len(other):
                yield (index,)
            elif not item.equal(part, other[index]):
                places = [()] if isinstance(value, str) else item.differing(part, other[index])
                yield from ((index, *place) for place in places)

    def canonical(self, value: Any) -> Any:
        """Returns one value for all answers that differ only in an order that does not matter."""
        return value

    def is_loose(self, value: Any) -> bool:
        """Returns whether a result only passes for its type, as None does for False."""
        return False

    def part(self) -> "Shape":
        """Returns the shape of each item of its written form."""
        return Shape()

    def random(self, dice: Dice, size: int) -> Any:
        raise NotImplementedError

    def simpler(self, value: Any) -> Iterator[Any]:
        """Yields legal values that are simpler than a legal `value`, the biggest change first."""
        return iter(())

    def with_distinct_items(self, value: Any, first: int) -> Iterator[Any]:
        """Returns values of the same form whose items are distinct numbers, from `first` up."""
        return iter(())

    def tidy(self, value: Any) -> Any:
        """Returns the usual spelling of a typed value."""
        return value

    def draw(self, value: Any) -> list[str]:
        """Returns a picture of a small value, where one helps."""
        return []

    def draw_beside(self, value: Any, previous: Any) -> list[str]:
        """Draws an input that may say something about the input before it."""
        return self.draw(value)


def first_mismatch(shape: Shape, expected: Any, got: Any, path: str = "") -> str:
    if not (isinstance(expected, list | str) and type(expected) is type(got)):
        return f"At {path}, expected {brief(expected)} but got {brief(got)}." if path else ""
    is_short = len(to_json(expected[:PLAINLY_VISIBLE])) < PLAINLY_VISIBLE and len(got) <= FEW_ITEMS
    if is_short and not path:
        return ""
    item = shape.part()
    for index, (right, given) in enumerate(zip(expected, got)):
        if not item.equal(right, given):
            if isinstance(expected, str):
                return f"At {path}[{index}], expected {brief(right)} but got {brief(given)}."
            return first_mismatch(item, right, given, f"{path}[{index}]")
    unit = "character" if isinstance(expected, str) else "item"
    lengths = f"expected {plural(len(expected), unit)} but got {len(got):,}."
    return f"At {path}, {lengths}" if path else f"They start alike, but we {lengths}"


def shorter(items: Sequence[Any], min_length: int) -> Iterator[Any]:
    """Yields a list or string with a stretch cut out, the longest stretches first."""
    whole: Any = items
    stretch = len(items) - min_length
    while stretch > 0:
        # The last cut is as long as the others. A shorter one would succeed, and gain little.
        last = len(items) - stretch
        for start in (*range(0, last, stretch), last):
            yield whole[:start] + whole[start + stretch :]
        stretch //= 2


def random_length(dice: Dice, size: int, min_length: int, max_length: int) -> int:
    top = min(max_length, min_length + size)
    return max(dice.randint(min_length, top), dice.randint(min_length, top))


def numbered_apart(items: list[Any], first: int) -> Iterator[list[Any]]:
    """Renumbers the ints so that they all differ: first in order of size, then of index."""
    indices = [at for at, item in enumerate(items) if item is not None]
    orders = (
        sorted(indices, key=items.__getitem__),
        sorted(indices, key=lambda at: (items[at], -at)),
        indices,
    )
    for order in dict.fromkeys(map(tuple, orders)):
        numbers = {at: number for number, at in enumerate(order, first)}
        yield [numbers.get(at) for at in range(len(items))]
