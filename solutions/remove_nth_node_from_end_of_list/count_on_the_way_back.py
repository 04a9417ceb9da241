"""Recursion, counting on the way back

Recursive calls go down the list from the front, but they return from the back,
which is the order in which the nodes are numbered. So prune(node) gives back two
things: the list that remains from node on, and node's number from the end. Each
caller links its own node to what remains. The node whose number is n hands back its
successor in place of itself, and so drops out. That works for the head too.

Time O(L), for L nodes: there is one call for each.
Space O(L): all the calls are on the stack at once.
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
