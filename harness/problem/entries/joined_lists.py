"""A method that gets two linked lists, which may end in the same nodes."""

from typing import Any

from harness.errors import BadInput
from harness.problem.entries.entry import Args
from harness.problem.entries.method import Method
from harness.shapes.joined_lists import JoinedList, NodeOfLists, SharedTail, draw_joined
from harness.shapes.linked_lists import LinkedList
from harness.shapes.numbers import Int
from harness.shapes.shape import Figure, Shape


class JoinedLists(Method):
    """A case is the shared nodes, and then those that only listA and only listB have.

    It is shown and typed as LeetCode writes it. A `Rule` must bound the whole lists.
    """

    def __init__(self, name: str, value: Int, max_length: int) -> None:
        params = {
            "the shared tail": SharedTail(value, 0, max_length),
            "listA's own part": JoinedList("listA", "headA", value, max_length),
            "listB's own part": JoinedList("listB", "headB", value, max_length),
        }
        super().__init__(name, params, returns=NodeOfLists())
        self._written: dict[str, Shape] = {
            "intersectVal": Int(min(0, value.low), value.high),
            "listA": LinkedList(value, 1, max_length),
            "listB": LinkedList(value, 1, max_length),
            "skipA": Int(0, max_length),
            "skipB": Int(0, max_length),
        }

    def input_names(self) -> list[str]:
        return list(self._written)

    def figures(self) -> dict[str, Figure]:
        """Drawn apart, the lists would seem to share nothing."""
        return {}

    def shown(self, args: Args) -> dict[str, Any]:
        shared, only_a, only_b = args
        lists = only_a + shared, only_b + shared
        values = shared[0] if shared else 0, *lists, len(only_a), len(only_b)
        return dict(zip(self._written, values))

    def draw_inputs(self, args: Args) -> dict[str, list[str]]:
        shared, only_a, only_b = args
        return {"skipB": draw_joined(only_a, only_b, shared)}

    def from_shown(self, values: list[Any]) -> Args:
        for (name, shape), value in zip(self._written.items(), values):
            if violation := shape.violation(value, name):
                raise BadInput(f"{name}{violation}")
        first_shared, list_a, list_b, skip_a, skip_b = values
        if skip_a > len(list_a) or skip_b > len(list_b):
            raise BadInput("skipA and skipB may be no more than the lengths of their lists.")
        if not first_shared:
            return [], list_a, list_b
        shared = list_a[skip_a:]
        if shared != list_b[skip_b:] or shared[:1] != [first_shared]:
            raise BadInput(
                "listA after skipA nodes and listB after skipB nodes must be the same, and start "
                "with intersectVal. For lists that share no node, give 0 as intersectVal."
            )
        return shared, list_a[:skip_a], list_b[:skip_b]
