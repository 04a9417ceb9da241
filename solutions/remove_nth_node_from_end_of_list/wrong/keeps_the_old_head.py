"""Your answers match code that leaves the list whole when its first node should go.
Where does the list start once that node is out?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        nodes = [ListNode(0, head)]
        while following := nodes[-1].next:
            nodes.append(following)
        nodes[-n - 1].next = nodes[-n].next
        return head
