"""Recursion

To reverse a stretch, swap its two ends and then reverse what lies between them. A
stretch of one character or none is already reversed. No list is copied, but every call
waits for the one inside it, so the call stack takes the place of the copy.

Time O(n), for n characters: n/2 calls, with one swap each.
Space O(n): the calls go n/2 deep.
"""


class Solution:
    def reverseString(self, s: list[str]) -> None:
        def reverse(left: int, right: int) -> None:
            if left < right:
                s[left], s[right] = s[right], s[left]
                reverse(left + 1, right - 1)

        reverse(0, len(s) - 1)
