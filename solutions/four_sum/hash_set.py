"""Hash set for the last two

Three values decide the fourth, so it can be looked up instead of searched for. Fix the
items at i and j, and what is left is Two Sum on the later items. seen has the items
between j and the current one, so no position is used twice. The list is sorted, so
equal quadruples are equal tuples, and the set found keeps one of each.

Time O(n³), for n items: one pass for each pair.
Space O(n): the set seen. The answer is not counted.
"""


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        nums.sort()
        found = set()
        for i in range(len(nums)):
            for j in range(i + 1, len(nums)):
                rest = target - nums[i] - nums[j]
                seen = set()
                for last in nums[j + 1 :]:
                    if rest - last in seen:
                        found.add((nums[i], nums[j], rest - last, last))
                    seen.add(last)
        return [list(quadruple) for quadruple in found]
