"""Stack of nodes

A stack gives things back in the opposite order to the one in which they came. So
one walk that pushes every node saves searching for the last node again and again.
Pop the nodes, and hang each on tail, the end of the new list, which starts with a
dummy node. The old head comes off last and still points at the old second node, so
its link must be cleared.

Time O(n), for n nodes: each is pushed once and popped once.
Space O(n): the stack holds every node.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        stack = []
        while head:
            stack.append(head)
            head = head.next
        dummy = tail = ListNode()
        while stack:
            tail.next = stack.pop()
            tail = tail.next
        tail.next = None
        return dummy.next
