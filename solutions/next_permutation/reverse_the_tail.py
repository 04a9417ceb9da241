"""Raise one item, and reverse the rest

The longest tail that never rises is in its last order, so the item before it, the
pivot, must grow. The last item that is larger than the pivot is the smallest such in
the tail. Swapping the two leaves a tail that still never rises, so no sort is needed:
reversing it gives its first order. With no pivot, the tail is the whole list.

    2 5 | 7 5 3    swap:  2 7 | 5 5 3    reverse:  2 7 | 3 5 5

Time O(n), for n items: three passes over the tail.
Space O(1): a few indices.
"""


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        pivot = len(nums) - 2
        while pivot >= 0 and nums[pivot] >= nums[pivot + 1]:
            pivot -= 1
        if pivot >= 0:
            larger = len(nums) - 1
            while nums[larger] <= nums[pivot]:
                larger -= 1
            nums[pivot], nums[larger] = nums[larger], nums[pivot]
        low, high = pivot + 1, len(nums) - 1
        while low < high:
            nums[low], nums[high] = nums[high], nums[low]
            low += 1
            high -= 1
