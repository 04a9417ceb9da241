"""Your answers match code that checks only that the total divides by 4 and that no
stick is too long. What square do five sticks of length 4 make?
"""


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        return sum(matchsticks) % 4 == 0 and 4 * max(matchsticks) <= sum(matchsticks)
