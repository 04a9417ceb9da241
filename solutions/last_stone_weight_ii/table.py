"""Bottom-up table (0/1 knapsack)

What is left at the end is the gap between two heaps. If the lighter weighs w, the gap
is total - 2w, so make w as large as you can without passing half. Mark the weights that
a heap can have, a stone at a time. Going from high to low reads only marks made without
this stone, so one row replaces the memo.

    stones 9, 4, 3    heaps up to 8: 0 3 4 7      16 - 2 × 7 = 2

Time O(n · s), for n stones that weigh s in all: each stone visits half of the weights.
Space O(s): one row of marks.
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
        return total - 2 * lighter
