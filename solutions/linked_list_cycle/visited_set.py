"""Remember each node, not its value, and walk until one repeats or none is left.

Time O(n), space O(n).
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        visited: set[ListNode] = set()
        node = head
        while node and node not in visited:
            visited.add(node)
            node = node.next
        return node is not None
