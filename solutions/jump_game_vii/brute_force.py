"""Dynamic programming over every jump

Keep a flag for each index that can be reached. Go from left to right, and from each
reached index mark every "0" that a jump can land on. Jumps only go forward, so a flag
is final when you come to it. Neighbouring indices mark almost the same range.

Time O(n · w), for n characters and w lengths of jump: every jump is tried.
Space O(n): the flags.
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
