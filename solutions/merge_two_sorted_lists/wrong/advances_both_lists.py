"""Your answers match code that takes one node from each list in every round.
What if the two smallest values that remain are in the same list?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        while list1 and list2:
            for value in sorted((list1.val, list2.val)):
                tail.next = ListNode(value)
                tail = tail.next
            list1, list2 = list1.next, list2.next
        tail.next = list1 or list2
        return dummy.next
