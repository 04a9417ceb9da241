"""Recursive k-sum

One function serves for any number of items. To pick k items from index start on, choose
the smallest of them, and ask for k - 1 later items that make up the rest. Skipping a
value that has just had its turn avoids repeats without a set. When two are left, sweep
inward from both ends of the sorted items: a sum that is too small rules out the low
one, and a sum that is too large the high one.

Time O(n³), for n items: two levels of choices, and then a sweep.
Space O(n): the sort. The answer is not counted.
"""


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        def pairs(start: int, goal: int) -> list[list[int]]:
            found = []
            low, high = start, len(nums) - 1
            while low < high:
                total = nums[low] + nums[high]
                if total > goal:
                    high -= 1
                    continue
                repeat = low > start and nums[low] == nums[low - 1]
                if total == goal and not repeat:
                    found.append([nums[low], nums[high]])
                low += 1
            return found

        def pick(k: int, start: int, goal: int) -> list[list[int]]:
            if k == 2:
                return pairs(start, goal)
            found = []
            for i in range(start, len(nums)):
                if i == start or nums[i] != nums[i - 1]:
                    for rest in pick(k - 1, i + 1, goal - nums[i]):
                        found.append([nums[i], *rest])
            return found

        nums.sort()
        return pick(4, 0, target)
