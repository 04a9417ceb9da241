"""Your answers match code that can answer less than the largest item.
What is the least that the part with that item can add up to?
"""


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        def parts_needed(limit: int) -> int:
            parts, total = 1, 0
            for value in nums:
                if total + value > limit:
                    parts, total = parts + 1, 0
                total += value
            return parts

        low, high = 0, sum(nums)
        while low < high:
            middle = (low + high) // 2
            if parts_needed(middle) <= k:
                high = middle
            else:
                low = middle + 1
        return low
