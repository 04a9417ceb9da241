"""Binary search that skips ties

The one step down is on one side of the middle, so the other side is sorted. If the
middle is above the item at low, the left side is the sorted one, and if below, the
right. The end values of that side show whether target can be in it.

If the two are equal, the step could be on either side. But the middle is not target, so
the item at low is not either, and it can be dropped.

    5  3  5  5  5      5  5  5  3  5      the same three values,
    L     M     H      L     M     H      with 3 on different sides

Time O(n) at worst, for n items: a tie drops only one. With few repeats it is O(log n).
Space O(1): it keeps three indices.
"""


class Solution:
    def search(self, nums: list[int], target: int) -> bool:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return True
            if nums[low] == nums[middle]:
                low += 1
                continue
            if nums[low] < nums[middle]:
                go_left = nums[low] <= target < nums[middle]
            else:
                go_left = not nums[middle] < target <= nums[high]
            if go_left:
                high = middle - 1
            else:
                low = middle + 1
        return False
