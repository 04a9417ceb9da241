"""Your answers match code that reads both halves from front to back.
Which node is the partner of the first?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        digits = []
        while head:
            digits.append(head.val)
            head = head.next
        half = len(digits) // 2
        return digits[:half] == digits[len(digits) - half :]
