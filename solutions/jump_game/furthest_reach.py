"""Greedy, furthest reach

A jump may be cut short, so if you can get to an index, you can get to every index
before it. The indices within reach are therefore one unbroken block from 0. There is no
need to mark them one by one, or to choose any jump: furthest, the end of the block,
describes them all.

Go from left to right. Each index within the block may extend it to index + jump. If you
come to an index beyond furthest, nothing earlier gets there, and so nothing gets to the
end.

    index      0  1  2  3  4  5
    nums       1  2  1  0  5  1
    furthest   1  3  3  3  index 4 is beyond 3: False

Time O(n), for n items: one pass, with constant work for each.
Space O(1): it keeps one number.
"""


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        furthest = 0
        for index, jump in enumerate(nums):
            if index > furthest:
                return False
            furthest = max(furthest, index + jump)
        return True
