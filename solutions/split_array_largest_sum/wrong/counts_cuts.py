"""Your answers match code that allows one part too many.
Are you counting the parts, or the cuts between them?
"""


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        def parts_needed(limit: int) -> int:
            parts, total = 0, 0
            for value in nums:
                if total + value > limit:
                    parts, total = parts + 1, 0
                total += value
            return parts

        low, high = max(nums), sum(nums)
        while low < high:
            middle = (low + high) // 2
            if parts_needed(middle) <= k:
                high = middle
            else:
                low = middle + 1
        return low
