"""Cut the list in two, reverse the back half, and weave it into the front.

Time O(n), space O(1).
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        front, back = head, reverse(cut_off_back_half(head))
        while front and back:
            next_front, next_back = front.next, back.next
            front.next, back.next = back, next_front
            front, back = next_front, next_back


def cut_off_back_half(head: ListNode | None) -> ListNode | None:
    """A middle node stays with the front half."""
    assert head
    middle, fast = head, head.next
    while middle.next and fast and fast.next:
        middle, fast = middle.next, fast.next.next
    back, middle.next = middle.next, None
    return back


def reverse(node: ListNode | None) -> ListNode | None:
    previous = None
    while node:
        following, node.next = node.next, previous
        previous, node = node, following
    return previous
