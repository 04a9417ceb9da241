"""Dynamic programming over every jump

Following every route takes exponential time, because many routes land on the same
index. But it matters only whether an index can be reached, and not how. So keep one
flag for each, in reached, with only index 0 set at first.

Go from left to right, and from each index that is reached, mark every index that it can
land on. Jumps only go forward, so a flag is final by the time you come to it. The last
flag is the answer.

Time O(n²), for n items: each index may mark all the later ones.
Space O(n): a flag for each index.
"""


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        last = len(nums) - 1
        reached = [True] + [False] * last
        for index, jump in enumerate(nums):
            if reached[index]:
                for landing in range(index + 1, min(index + jump, last) + 1):
                    reached[landing] = True
        return reached[last]
