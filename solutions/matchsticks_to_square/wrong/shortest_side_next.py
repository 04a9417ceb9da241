"""Your answers match code that always adds the next stick to the shortest side. If that
ends unevenly, have you shown that no other way works?
"""


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        sides = [0] * 4
        for stick in sorted(matchsticks, reverse=True):
            sides[sides.index(min(sides))] += stick
        return len(set(sides)) == 1
