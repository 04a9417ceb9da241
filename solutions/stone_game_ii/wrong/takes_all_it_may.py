"""Your answers match code that takes as many piles as it may on every turn. What does a
long move allow the other player?
"""


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        scores, i, m, turn = [0, 0], 0, 1, 0
        while i < len(piles):
            scores[turn] += sum(piles[i : i + 2 * m])
            i, m, turn = i + 2 * m, 2 * m, 1 - turn
        return scores[0]
