"""Fetch the tail each time

In the answer, each node from the front is followed by the last of the nodes that
remain. So do just that. Stand on front, walk to the tail, unhook it, and put it
straight after front. Everything up to the moved node is now final, so go on from
the node after it. With two nodes or fewer left, the order is right already. The
waste is the long walk that finds each tail.

Time O(n²), for n nodes: about n/2 walks, each over all that remains.
Space O(1): it keeps three pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        front = head
        while front and front.next and front.next.next:
            before, last = front, front.next
            while last.next:
                before, last = last, last.next
            before.next = None
            last.next = front.next
            front.next = last
            front = last.next
