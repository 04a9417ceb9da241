"""Cyclic sort

A list of n items cannot hold all of 1 to n + 1, so only the values 1 to n matter. It
has n slots, so it can be its own table. At each index, swap the value v there into its
home, index v - 1, and then deal with the item that came back. Move on at an item with
no home, or whose home already has a copy.

Afterwards a slot lacks its own value only if the whole list lacks it. The first such
value is the answer, or n + 1 if there is none.

    index   0   1   2   3
    nums    5   1  -3   2    5 has no home
            1   5  -3   2    1 went home
            1   2  -3   5    2 went home, and index 2 lacks 3

Time O(n), for n items: each swap settles a value for good, so there are at most n.
Space O(1): a few indices.
"""


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        n = len(nums)
        for i in range(n):
            while 1 <= nums[i] <= n and nums[nums[i] - 1] != nums[i]:
                home = nums[i] - 1
                nums[i], nums[home] = nums[home], nums[i]
        for i in range(n):
            if nums[i] != i + 1:
                return i + 1
        return n + 1
