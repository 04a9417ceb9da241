"""Try both heaps for each stone

Each knock subtracts one weight from another, so the last stone is all the weights added
up with plus and minus signs: the gap between two heaps. The smallest gap can always be
reached, by knocking one heap against the other. So put each stone on one heap, then on
the other, and keep the smallest final gap.

Time O(2ⁿ), for n stones: two heaps for each.
Space O(n): the call stack.
"""


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        def least(i: int, gap: int) -> int:
            if i == len(stones):
                return gap
            widened = least(i + 1, gap + stones[i])
            return min(widened, least(i + 1, abs(gap - stones[i])))

        return least(0, 0)
