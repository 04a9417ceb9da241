"""Two pointers with a dummy head

Each list is sorted, so the smallest node not yet placed is at the front of one of
them. Compare the two fronts, and hang the smaller on tail, the last node of the
result. Nothing left is smaller than tail, so the result stays sorted. When one list
runs out, the rest of the other is in order already, and one link attaches it all.
The result starts with a dummy node, so that the first real node is no special case.

    dummy → 2 → 3      list1   6 → 7
                ↑      list2   9 → 12
               tail    6 is the smaller front, so it goes next

Time O(m + n), for lists of m and n nodes: each comparison places one node.
Space O(1): the nodes are relinked, and only the dummy is new.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        while list1 and list2:
            if list1.val <= list2.val:
                tail.next, list1 = list1, list1.next
            else:
                tail.next, list2 = list2, list2.next
            tail = tail.next
        tail.next = list1 or list2
        return dummy.next
