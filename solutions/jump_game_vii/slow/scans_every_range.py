"""It scans the whole landing range of each index, though the index before covered
nearly all of it.
"""


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        last = len(s) - 1
        reached = [True] + [False] * last
        for index in range(last):
            if reached[index]:
                stop = min(index + maxJump, last)
                for landing in range(index + minJump, stop + 1):
                    reached[landing] = s[landing] == "0"
        return reached[last]
