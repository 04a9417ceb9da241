"""Hash set of visited nodes

The list has a cycle exactly when a walk from the head comes to some node twice.
Searching a list of the nodes passed would cost O(n) at each step, but a set answers
in O(1). So visited holds every node behind the current one, and the walk stops at a
node that is in it, or at None. A node is hashed by its identity, so two nodes with
the same value are not confused.

Time O(n), for n nodes: each is looked up and added once.
Space O(n): the set can hold every node.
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
