"""Your answers match code that always lands on the furthest "0" in range. What if the
end is then too near to jump to?
"""


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        index = 0
        while index < len(s) - 1:
            index = s.rfind("0", index + minJump, index + maxJump + 1)
            if index < 0:
                return False
        return True
