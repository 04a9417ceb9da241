"""First mismatch, then two slices

Equal letters at the two ends can be set aside, as they already mirror each other. At
the first pair that differs, one of the two must go: delete anything between them, and
they still face each other. So cut out the stretch without each in turn, and compare it
with its reverse.

Time O(n), for n letters: one walk and two comparisons.
Space O(n): the slices.
"""


class Solution:
    def validPalindrome(self, s: str) -> bool:
        for left in range(len(s) // 2):
            right = len(s) - 1 - left
            if s[left] != s[right]:
                one, other = s[left + 1 : right + 1], s[left:right]
                return one == one[::-1] or other == other[::-1]
        return True
