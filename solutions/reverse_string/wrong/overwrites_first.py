"""Your answers match code that mirrors the second half onto the first.
When you write to the right-hand place, what is in the left-hand one?
"""


class Solution:
    def reverseString(self, s: list[str]) -> None:
        left, right = 0, len(s) - 1
        while left < right:
            s[left] = s[right]
            s[right] = s[left]
            left += 1
            right -= 1
