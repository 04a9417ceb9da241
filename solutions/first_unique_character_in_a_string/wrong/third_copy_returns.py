"""Your answers match code that forgets a letter altogether at its second copy. What
happens at the third?
"""


class Solution:
    def firstUniqChar(self, s: str) -> int:
        alone: dict[str, int] = {}
        for index, letter in enumerate(s):
            if letter in alone:
                del alone[letter]
            else:
                alone[letter] = index
        return min(alone.values(), default=-1)
