"""This passes, but it moves values between nodes, and the statement asks you to change only
links.
Which links must change for a group to be read in the opposite order?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        group, node = [], head
        while node:
            group.append(node)
            node = node.next
            if len(group) == k:
                for each, value in zip(group, [each.val for each in reversed(group)]):
                    each.val = value
                group = []
        return head
