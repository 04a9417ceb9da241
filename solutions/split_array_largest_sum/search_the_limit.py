"""Binary search on the answer

Do not search the cuts: guess a limit on the sums. Making each part as long as the limit
allows gives the fewest parts, as each cut is then as far right as it can be. If that is
k or fewer, the limit works, for cutting a part again never raises a sum.

The answer is the lowest limit that works, and lies between the largest item and the
total. Try the middle of that range. If it works, the answer is no higher. If not, no
lower limit works either. Either way, half of the range goes.

    6 1 8 3 4, with k = 3
    limit   parts
    15      6 1 8 | 3 4        works
    11      6 1 | 8 3 | 4      works
    9, 8    6 1 | 8 | 3 4      works, and 8 is the largest item

Time O(n log s), for n items with sum s: one pass for each halving.
Space O(1): it keeps a few numbers.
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
            if parts_needed(middle) <= k:
                high = middle
            else:
                low = middle + 1
        return low
