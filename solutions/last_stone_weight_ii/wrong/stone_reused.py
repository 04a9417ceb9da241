"""Your answers match code that can put one stone on a heap more than once. In which
direction do you go through the weights, and what have you just written there?
"""


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        total = sum(stones)
        half = total // 2
        possible = [True] + [False] * half
        for stone in stones:
            for weight in range(stone, half + 1):
                if possible[weight - stone]:
                    possible[weight] = True
        lighter = max(w for w in range(half + 1) if possible[w])
        return total - 2 * lighter
