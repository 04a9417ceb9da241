"""Count, then scan

Whether a letter is alone does not depend on where you meet it, so count all the letters
once, beforehand. Then go through the text from the left, and look each one up. The
first with a count of one is the earliest, as all before it repeat.

Time O(n), for n letters: two passes.
Space O(1): at most 26 counts.
"""

from collections import Counter


class Solution:
    def firstUniqChar(self, s: str) -> int:
        counts = Counter(s)
        for index, letter in enumerate(s):
            if counts[letter] == 1:
                return index
        return -1
