"""It reads the whole text again for each position."""


class Solution:
    def firstUniqChar(self, s: str) -> int:
        for index, letter in enumerate(s):
            if sum(other == letter for other in s) == 1:
                return index
        return -1
