"""Bottom-up table (0/1 knapsack)

Each knock subtracts, so the last weight is some stones less all the others: the gap
between two heaps. The smallest gap can be reached, by always knocking a stone of one
heap against a stone of the other. If the lighter heap weighs w, the gap is total - 2w,
so make w as large as you can without passing half.

Let possible[w] say whether some of the stones so far weigh w. At first only 0 is
possible. A stone makes w possible if w - stone was. Going from high to low reads only
marks made without this stone, so it is used once or not at all: the 0/1 knapsack.

    stones 9, 4, 3    possible up to 8: 0 3 4 7    gap: 16 - 2 × 7 = 2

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
