"""Your answers match code that refuses a limit that needs fewer than k parts.
Could you make more parts and stay within that limit?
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

        low, high = max(nums), sum(nums)
        while low < high:
            middle = (low + high) // 2
            if parts_needed(middle) == k:
                high = middle
            else:
                low = middle + 1
        return low
