"""Your answers match code that gives Alice the first pile, the third and so on. Must
she start from the left?
"""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        return sum(piles[::2]) > sum(piles[1::2])
