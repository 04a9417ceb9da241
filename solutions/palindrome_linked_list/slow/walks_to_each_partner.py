"""It treats the list as an array, and walks from the head for every index that it reads."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        def value_at(index: int) -> int:
            node = head
            for _ in range(index):
                assert node
                node = node.next
            assert node
            return node.val

        length, node = 0, head
        while node:
            length, node = length + 1, node.next
        return all(value_at(i) == value_at(length - 1 - i) for i in range(length))
