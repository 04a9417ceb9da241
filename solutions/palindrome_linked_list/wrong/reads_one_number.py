"""Your answers match code that joins the digits into one number.
What becomes of a zero at the front?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        number = 0
        while head:
            number = 10 * number + head.val
            head = head.next
        return str(number) == str(number)[::-1]
