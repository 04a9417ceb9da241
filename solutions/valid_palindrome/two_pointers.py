"""Two pointers

The first letter or digit must match the last, the second must match the second last,
and so on. Those pairs can be found in s itself, with no cleaned copy. Put left and
right at the two ends. If either is on a space or punctuation, move it inward. Otherwise
compare the two in lower case, and move both.

All the letters and digits outside the pointers have been matched. So one mismatch
settles the answer as False, and if the pointers meet it is True. Each turn makes one
move and tests left < right again, so neither can run off the end.

Time O(n), for n characters: each turn moves a pointer inward.
Space O(1): it keeps two indices.
"""


class Solution:
    def isPalindrome(self, s: str) -> bool:
        left, right = 0, len(s) - 1
        while left < right:
            if not s[left].isalnum():
                left += 1
            elif not s[right].isalnum():
                right -= 1
            elif s[left].lower() == s[right].lower():
                left, right = left + 1, right - 1
            else:
                return False
        return True
