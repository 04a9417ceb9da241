"""Binary search for the partner

Once an item is chosen, its partner's value is known: the target minus the item. The
later items are sorted, so halving finds it without a scan. bisect_left gives the first
index, from i + 1 on, whose item is at least the wanted value. Each search still starts
afresh.

Time O(n log n), for n items: one search for each.
Space O(1): a few indices.
"""

from bisect import bisect_left


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for i, value in enumerate(numbers):
            j = bisect_left(numbers, target - value, i + 1)
            if j < len(numbers) and numbers[j] == target - value:
                return [i + 1, j + 1]
        return []
