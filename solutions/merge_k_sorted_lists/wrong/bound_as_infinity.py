"""Your answers match code that never picks a node with the value 10,000.
When you look for the smallest head, can every legal value beat the one you start from?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        dummy = tail = ListNode()
        while True:
            smallest, chosen, source = 10**4, None, 0
            for index, node in enumerate(lists):
                if node and node.val < smallest:
                    smallest, chosen, source = node.val, node, index
            if not chosen:
                return dummy.next
            tail.next = ListNode(smallest)
            tail = tail.next
            lists[source] = chosen.next
