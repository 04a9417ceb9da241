"""This passes, but it moves values between nodes, and the statement asks you to change only
links. Which links must change for two neighbours to be read in the opposite order?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next:
            node.val, node.next.val = node.next.val, node.val
            node = node.next.next
        return head
