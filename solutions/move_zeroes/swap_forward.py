"""Swap each item past the zeros

The zeros read so far form one block, from write up to just before read. Swapping the
next other item with the first zero of the block puts that item in its final place, and
moves the block one step on. So no second pass is needed. Until the first zero, items
are swapped with themselves.

    7 [0] -2 0 4        7 -2 [0 0] 4        7 -2 4 [0 0]

Time O(n), for n items: at most one swap for each.
Space O(1): two indices.
"""


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        write = 0
        for read in range(len(nums)):
            if nums[read] != 0:
                nums[write], nums[read] = nums[read], nums[write]
                write += 1
