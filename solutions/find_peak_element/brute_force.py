"""Walk until it falls

Start at the left, and step right while the next item is larger. Where you stop, the
item before is smaller, or you would not have come here, and the item after is smaller
or missing. So that is a peak.

Time O(n), for n items: the list may rise all the way.
Space O(1): one index.
"""


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        index = 0
        while index + 1 < len(nums) and nums[index] < nums[index + 1]:
            index += 1
        return index
