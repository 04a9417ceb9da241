"""Expand around centres

Every palindrome has a centre: a character if its length is odd, and a gap if it is
even. From each centre, move left and right outwards while their characters match. All
that lies strictly between them is a palindrome, so each wider one costs just one
comparison. After a mismatch nothing wider can work, so the walk has found the longest
at this centre. The longest at any centre is the answer.

    b a n a n a s    L is left, R is right
        L   R        n = n
      L       R      a = a
    L           R    b and s differ: keep what lies between

Time O(n²), for n characters: about 2n centres, each with up to n/2 steps.
Space O(1): it keeps two positions, and the answer is not counted.
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for centre in range(len(s)):
            for left, right in (centre, centre), (centre, centre + 1):
                while left >= 0 and right < len(s) and s[left] == s[right]:
                    left -= 1
                    right += 1
                if right - left - 1 > len(best):
                    best = s[left + 1 : right]
        return best
