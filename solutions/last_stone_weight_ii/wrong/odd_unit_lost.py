"""Your answers match code that measures the gap from a half that was rounded down. Can
stones with an odd total weight ever all vanish?
"""


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        total = sum(stones)
        half = total // 2
        possible = [True] + [False] * half
        for stone in stones:
            for weight in range(half, stone - 1, -1):
                if possible[weight - stone]:
                    possible[weight] = True
        lighter = max(w for w in range(half + 1) if possible[w])
        return 2 * (half - lighter)
