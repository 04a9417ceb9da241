"""Your answers match code that never lets the lighter heap reach half of the total.
What is left of two equal stones?
"""


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        total = sum(stones)
        half = max(0, total // 2 - 1)
        possible = [True] + [False] * half
        for stone in stones:
            for weight in range(half, stone - 1, -1):
                if possible[weight - stone]:
                    possible[weight] = True
        lighter = max(w for w in range(half + 1) if possible[w])
        return total - 2 * lighter
