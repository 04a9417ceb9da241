"""Set of reachable sums

Keep every sum that some of the items so far can make. A new item leaves all of those
possible, and adds each of them plus itself. Subsets with equal sums fall together in
the set, so it stays small while the subsets double. The split exists if half of the
total turns up.

    items 2, 3, 5    {0}   {0, 2}   {0, 2, 3, 5}   {0, 2, 3, 5, 7, 8, 10}

Time O(n · s), for n items that add up to s: each item meets at most s sums.
Space O(s): the set.
"""


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        sums = {0}
        for value in nums:
            sums |= {old + value for old in sums if old + value <= half}
        return not odd and half in sums
