"""Shapes of linked lists, written as LeetCode writes them."""

from harness.shapes.lists import List
from harness.shapes.numbers import Int
from harness.text import between


class LinkedList(List):
    """Written as the list of its values."""

    def __init__(
        self,
        value: Int | None = None,
        least: int = 0,
        most: int = 10**6,
        *,
        ascending: bool = False,
    ) -> None:
        super().__init__(value or Int(), least, most, ascending=ascending)
        self.annotation, self.form = "ListNode | None", "linked"

    def _length_rule(self, name: str) -> str:
        return between(self.least, f"nodes in {name}", self.most)

    def draw(self, value: list[int], tail_link: int = -1) -> list[str]:
        chain = " → ".join(map(str, value))
        if tail_link < 0:
            return [chain] if len(value) > 1 else []
        margin = sum(len(f"{item} → ") for item in value[:tail_link])
        return [f"{chain} ─┐", " " * margin + "└" + "─" * (len(chain) - margin + 1) + "┘"]


class TailLink(Int):
    """The index that the tail of the list before it links to, or -1. It is not passed."""

    form = "tail_link"

    def __init__(self, most: int) -> None:
        super().__init__(-1, most)
