"""Counting with a hash map

Every tile but the middle one is mirrored by an equal tile. So a letter with count
copies gives count // 2 pairs, and no order could use more. Counting finds that without
a sort. All the pairs fit, one around another, and any one tile that is left over can go
in the middle.

    bananas    a:3  n:2  b:1  s:1
    paired     2    2    0    0      4, and 1 for the middle

Time O(n), for n letters: one pass to count.
Space O(1): at most 52 counts.
"""

from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        paired = sum(count // 2 * 2 for count in Counter(s).values())
        return paired + 1 if paired < len(s) else paired
