"""Binary search for the first broken pair

Cut the list into slots of two. Before the single number, each slot holds twins. The
single number starts a slot, and pushes all later twins out of step, so no slot from
there on holds twins. Search for the first such slot. The last slot has one item, but
the middle is always below high, so it is never compared.

    2 2 | 5 5 | 6 9 | 9

Time O(log n), for n items: each step halves the slots.
Space O(1): two indices.
"""


class Solution:
    def singleNonDuplicate(self, nums: list[int]) -> int:
        low, high = 0, len(nums) // 2
        while low < high:
            middle = (low + high) // 2
            if nums[2 * middle] == nums[2 * middle + 1]:
                low = middle + 1
            else:
                high = middle
        return nums[2 * low]
