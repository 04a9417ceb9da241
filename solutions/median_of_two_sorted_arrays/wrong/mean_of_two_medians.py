"""Your answers match code that averages the medians of the two lists.
Should a list of one number weigh as much as a list of a hundred?
"""


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        medians = [
            (nums[(len(nums) - 1) // 2] + nums[len(nums) // 2]) / 2
            for nums in (nums1, nums2)
            if nums
        ]
        return sum(medians) / len(medians)
