"""Your answers match code that uses just one of the letters with an odd count.
In "aaabbb", is the other letter of no use at all?
"""

from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        counts = Counter(s).values()
        even = sum(count for count in counts if count % 2 == 0)
        return even + max((count for count in counts if count % 2), default=0)
