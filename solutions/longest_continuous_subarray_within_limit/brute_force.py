"""Walk on from every start

The widest difference in a stretch is that of its largest and its smallest item. So
from each start, walk right and keep those two, until they are too far apart. The next
start throws them away, and reads nearly the same items again.

Time O(n²), for n items: a walk of up to n steps from each.
Space O(1): a few numbers.
"""


class Solution:
    def longestSubarray(self, nums: list[int], limit: int) -> int:
        best = 0
        for start in range(len(nums)):
            low = high = nums[start]
            for end in range(start, len(nums)):
                low, high = min(low, nums[end]), max(high, nums[end])
                if high - low > limit:
                    break
                best = max(best, end - start + 1)
        return best
