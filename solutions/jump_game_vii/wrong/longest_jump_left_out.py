"""Your answers match code that stops one place short of the longest jump. Is a jump of
exactly maxJump allowed?
"""


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = [True]
        for index in range(1, len(s)):
            sources = reached[max(0, index - maxJump + 1) : max(0, index - minJump + 1)]
            reached.append(s[index] == "0" and any(sources))
        return reached[-1]
