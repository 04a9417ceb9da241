"""Count, then walk

The array kept every node in order to use just one. All that you need from the
first pass is the length. Then start again from the head and follow half that
many links, rounded down.

Time O(n), for n nodes: a pass and a half.
Space O(1): a count and a pointer.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        length, node = 0, head
        while node:
            length += 1
            node = node.next
        for _ in range(length // 2):
            assert head
            head = head.next
        return head
