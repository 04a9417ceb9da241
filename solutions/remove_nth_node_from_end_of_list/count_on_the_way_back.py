"""Recurse to the end: the calls return in the order that the nodes are numbered.

Time O(n), space O(n) for the calls, where n is the number of nodes.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        def prune(node: ListNode | None) -> tuple[ListNode | None, int]:
            """What remains from this node on, and its number from the end."""
            if not node:
                return None, 0
            node.next, behind = prune(node.next)
            number = behind + 1
            return (node.next if number == n else node), number

        return prune(head)[0]
