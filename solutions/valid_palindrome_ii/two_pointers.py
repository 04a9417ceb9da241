"""Two pointers

Walk inward while the ends match. Deleting one of two equal ends never helps more than
keeping both. At the first pair that differs, one of those two must go, and the rest
must match with no more help. Try both. The helper first_mismatch does all three walks
on indices, so nothing is copied. It returns where its pointers stopped: if they met,
the stretch is a palindrome.

    a  b  b  a  b    the ends differ
       b  b  a  b    without the left one: no
    a  b  b  a       without the right one: yes

Time O(n), for n letters: at most three walks.
Space O(1): a few indices.
"""


class Solution:
    def validPalindrome(self, s: str) -> bool:
        def first_mismatch(left: int, right: int) -> tuple[int, int]:
            while left < right and s[left] == s[right]:
                left += 1
                right -= 1
            return left, right

        def is_palindrome(left: int, right: int) -> bool:
            left, right = first_mismatch(left, right)
            return left >= right

        left, right = first_mismatch(0, len(s) - 1)
        if left >= right:
            return True
        return is_palindrome(left + 1, right) or is_palindrome(left, right - 1)
