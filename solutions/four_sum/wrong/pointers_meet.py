"""Your answers match code that can use one item as both the third and the fourth.
May your two pointers stand on the same position?
"""


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        nums.sort()
        n, found = len(nums), []
        for i in range(n):
            if i > 0 and nums[i] == nums[i - 1]:
                continue
            for j in range(i + 1, n):
                if j > i + 1 and nums[j] == nums[j - 1]:
                    continue
                rest = target - nums[i] - nums[j]
                low, high = j + 1, n - 1
                while low <= high:
                    total = nums[low] + nums[high]
                    if total < rest:
                        low += 1
                    elif total > rest:
                        high -= 1
                    else:
                        found.append([nums[i], nums[j], nums[low], nums[high]])
                        low += 1
                        while low <= high and nums[low] == nums[low - 1]:
                            low += 1
        return found
