"""Three links for each pair

The recursion keeps a call open for each pair only to join it to the next. A loop
can do the joining if it stands on the node before the pair. A dummy in front of the
head means that the first pair has such a node too. After the swap, the old first
node ends the pair, so it is the one to stand on next.

    before → first → second → rest
    before → second → first → rest

Time O(n), for n nodes: each pair costs three assignments.
Space O(1): a dummy node and three pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        before = dummy = ListNode(0, head)
        while before.next and before.next.next:
            first, second = before.next, before.next.next
            first.next = second.next
            second.next = first
            before.next = second
            before = first
        return dummy.next
