"""On a sorted list, its pivot is always the largest item, so each pass settles only that one."""


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        parts = [(0, len(nums) - 1)]
        while parts:
            first, last = parts.pop()
            if first < last:
                cut = first
                for at in range(first, last + 1):
                    if nums[at] <= nums[last]:
                        nums[cut], nums[at] = nums[at], nums[cut]
                        cut += 1
                parts += [(first, cut - 2), (cut, last)]
        return nums
