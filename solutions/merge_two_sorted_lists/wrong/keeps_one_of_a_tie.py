"""Your answers match code that loses a node when the two fronts are equal.
On a tie, how many nodes do you step past, and how many do you keep?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        if not list1 or not list2:
            return list1 or list2
        if list1.val < list2.val:
            return ListNode(list1.val, self.mergeTwoLists(list1.next, list2))
        if list2.val < list1.val:
            return ListNode(list2.val, self.mergeTwoLists(list1, list2.next))
        return ListNode(list1.val, self.mergeTwoLists(list1.next, list2.next))
