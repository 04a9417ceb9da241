"""Your answers match code that makes the first block one item too long.
Does your reversal include the index at which it ends?
"""


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        def reverse(left: int, right: int) -> None:
            while left < right:
                nums[left], nums[right] = nums[right], nums[left]
                left += 1
                right -= 1

        k %= len(nums)
        reverse(0, len(nums) - 1)
        reverse(0, k)
        reverse(k + 1, len(nums) - 1)
