"""The shape of a result whose items may come in any order."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from harness.shapes.lists import List
from harness.shapes.shape import Difference, Place, Shape
from harness.text import brief


class Unordered(List):
    """A list in any order. `List(Unordered(Int()))` frees only the inner order."""

    def __init__(self, item: Shape) -> None:
        super().__init__(item)
        self.figure = "grids" if item.figure == "grid" else ""

    def _keys(self, items: list[Any]) -> list[Any]:
        return items if self.item.is_scalar else list(map(self.item.canonical, items))

    def canonical(self, value: Any) -> Any:
        return tuple(sorted(self._keys(value)))

    def equal(self, expected: Any, got: Any) -> bool:
        # Plain dicts compare many times faster than counters.
        return dict(Counter(self._keys(expected))) == dict(Counter(self._keys(got)))

    def differing(self, value: Any, other: Any) -> Iterator[Place]:
        unmatched = Counter(self._keys(other))
        for index, key in enumerate(self._keys(value)):
            unmatched[key] -= 1
            if unmatched[key] < 0:
                yield (index,)

    def difference(self, expected: Any, got: Any) -> Difference:
        wanted, given = Counter(self._keys(expected)), Counter(self._keys(got))
        sentences: list[str] = []
        picture: list[str] = []
        for label, items, surplus in (
            ("Missing", expected, wanted - given),
            ("Extra", got, given - wanted),
        ):
            if surplus:
                key = next(iter(surplus))
                example = items[self._keys(items).index(key)]
                repeat = " (a repeat)" if items is got and key in wanted else ""
                more = f", and {surplus.total() - 1:,} more" if surplus.total() > 1 else ""
                sentences.append(f"{label}: {brief(example, 120)}{repeat}{more}.")
                if drawn := self.item.draw(example):
                    picture += [f"{label}{repeat}{more}:", *(f"  {row}" for row in drawn)]
        return Difference("\n".join(sentences), picture=tuple(picture))
