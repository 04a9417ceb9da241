"""Sorting and two pointers

Sort, and fix the two smallest items of a quadruple, at i and j. The other two must add
up to rest. Put low and high at the ends of the later items. If their sum is too small,
nums[low] falls short even with the largest partner, so drop it. If it is too large,
drop nums[high] likewise. Equal values lie side by side, so skipping copies in each role
lists each quadruple once, with no set.

    -1  1  1  3  4  6    target 9, so rest = 9
     i  j  L        H    7: drop 1
     i  j     L     H    9: report [-1, 1, 3, 6]

Time O(n³), for n items: one O(n) sweep for each pair.
Space O(n): Python's sort needs it. The answer is not counted.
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
