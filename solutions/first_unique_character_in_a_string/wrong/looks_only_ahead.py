"""Your answers match code that looks for another copy only further on. What about the
last copy of a letter that repeats?
"""


class Solution:
    def firstUniqChar(self, s: str) -> int:
        for index, letter in enumerate(s):
            if s.find(letter, index + 1) == -1:
                return index
        return -1
