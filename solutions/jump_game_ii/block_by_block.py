"""Greedy, level by level

The table fills in the same count over and over. A jump may be cut short, so the indices
that need the same number of jumps form one block, and only its end is worth keeping.
This is a breadth-first search whose levels are those blocks.

While you scan a block, track furthest, the best landing from any index in it. When the
block ends, one more jump is needed, and the next block runs up to furthest. You never
have to decide where to land.

    nums    2 | 4  1 | 1  0  3
    jumps   0 |  1   |    2

Time O(n), for n items: one pass.
Space O(1): three numbers.
"""


class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = block_end = furthest = 0
        for index in range(len(nums) - 1):
            furthest = max(furthest, index + nums[index])
            if index == block_end:
                jumps += 1
                block_end = furthest
        return jumps
