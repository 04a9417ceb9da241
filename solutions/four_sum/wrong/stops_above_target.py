"""Your answers match code that gives up once the smallest item is above the target.
Can four items that are each above -14 add up to -14?
"""


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        nums.sort()
        n, found = len(nums), []
        for i in range(n):
            if nums[i] > target:
                break
            if i > 0 and nums[i] == nums[i - 1]:
                continue
            for j in range(i + 1, n):
                if j > i + 1 and nums[j] == nums[j - 1]:
                    continue
                rest = target - nums[i] - nums[j]
                low, high = j + 1, n - 1
                while low < high:
                    total = nums[low] + nums[high]
                    if total < rest:
                        low += 1
                    elif total > rest:
                        high -= 1
                    else:
                        found.append([nums[i], nums[j], nums[low], nums[high]])
                        low += 1
                        while low < high and nums[low] == nums[low - 1]:
                            low += 1
        return found
