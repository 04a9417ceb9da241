"""It tries each split into two heaps, though most of them only repeat a gap."""


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        def least(i: int, gap: int) -> int:
            if i == len(stones):
                return gap
            widened = least(i + 1, gap + stones[i])
            return min(widened, least(i + 1, abs(gap - stones[i])))

        return least(0, 0)
