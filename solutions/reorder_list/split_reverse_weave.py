"""Split, reverse and merge

The answer takes turns between the front half, read forwards, and the back half,
read backwards. Storing the nodes would let you go backwards, but so does reversing
that half in place.

First find the middle: a pointer that takes one step a round is halfway when one
that takes two reaches the end. Cut there, so that both halves end in None. Reverse
the back half by pointing each node at the one before it. Then put one back node
after each front node. The front half is never the shorter, so no node is lost.

    split     1 → 2 → 3     4 → 5
    reverse   1 → 2 → 3     5 → 4
    merge     1 → 5 → 2 → 4 → 3

Time O(n), for n nodes: each of the three stages is one pass.
Space O(1): only links change, and there is no recursion.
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
