"""Your answers match code that takes every "0" up to the furthest reach for a place
that you can get to. With jumps of exactly 2, can you stand on index 1?
"""


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        furthest = 0
        for index, mark in enumerate(s):
            if index > furthest:
                return False
            if mark == "0":
                furthest = index + maxJump
        return s[-1] == "0"
