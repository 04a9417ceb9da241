"""Search the trail

The list has a cycle exactly when a walk from the head comes to some node twice. So
keep trail, a Python list of the nodes passed so far, and search it for each new
node. If the node is there, the walk has come round. If the walk reaches None, there
is no cycle. The trail holds nodes and not values, because different nodes may hold
the same value.

Time O(n²), for n nodes: each one is compared with all those before it.
Space O(n): the trail can hold every node.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        trail: list[ListNode] = []
        while head:
            if head in trail:
                return True
            trail.append(head)
            head = head.next
        return False
