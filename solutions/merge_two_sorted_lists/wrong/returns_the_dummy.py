"""Your answers match code that puts an extra 0 in front of the merged list.
Which of the two inputs did that node come from?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        merged = last = ListNode()
        while list1 and list2:
            if list1.val > list2.val:
                list1, list2 = list2, list1
            last.next = list1
            last, list1 = list1, list1.next
        last.next = list1 or list2
        return merged
