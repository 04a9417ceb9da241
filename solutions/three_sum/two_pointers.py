"""Sorting and two pointers

Sort, and fix first as the smallest value of a triple. There is no need to try every
pair after it. Put low and high at the two ends of the later items. If the total is
below 0, nums[low] is too small even with the largest partner left, so drop it. If it is
above 0, drop nums[high] likewise. Each step rules out an item, and no triple is lost.

Equal values lie side by side. Skipping the copies of first, and of nums[low] after a
match, lists each triple once. Once first is positive, no total can be 0.

    first = -5    1  2  3  4  7
                  L           H    total 3: drop 7
                  L        H       total 0: report [-5, 1, 4]
                     L     H       total 1: drop 4
                     L  H          total 0: report [-5, 2, 3]

Time O(n²), for n items: one O(n) sweep for each first item, which outweighs the sort.
Space O(n): Python's sort needs it, though the sweep needs only O(1). The answer is not
counted.
"""


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = []
        for index, first in enumerate(nums):
            if first > 0:
                break
            if index > 0 and first == nums[index - 1]:
                continue
            low, high = index + 1, len(nums) - 1
            while low < high:
                total = first + nums[low] + nums[high]
                if total < 0:
                    low += 1
                elif total > 0:
                    high -= 1
                else:
                    triples.append([first, nums[low], nums[high]])
                    low += 1
                    while low < high and nums[low] == nums[low - 1]:
                        low += 1
        return triples
