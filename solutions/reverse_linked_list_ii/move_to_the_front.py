"""Head insertion

The first node of the stretch must end up last. So keep hold of it, and again
and again unhook the node after it and put that at the front of the stretch.
The chain is whole after every move, so there is nothing to reconnect at the
end.

    3 → 9 → 4 → 8 → 6      first is 9
    3 → 4 → 9 → 8 → 6      4 has moved
    3 → 8 → 4 → 9 → 6      8 has moved

Time O(n), for n nodes: one pass, as far as right.
Space O(1): a few pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        for _ in range(left - 1):
            assert before.next
            before = before.next
        first = before.next
        for _ in range(right - left):
            assert first and first.next
            moved = first.next
            first.next = moved.next
            moved.next = before.next
            before.next = moved
        return dummy.next
