"""Dynamic programming on a bitmask

Fill the groups one after another. Then only the set of items used matters, and not how
they were grouped. Write that set as a number, used, whose bit i is 1 if item i is in
it.

filled[used] is the sum in the unfinished group, or -1 if those items cannot be laid out
with every earlier group exact. Adding an item gives a larger number, so going through
the sets in order finishes each before it is needed.

Time O(n · 2ⁿ), for n items: 2ⁿ sets, with n items to try for each. This is the best
bound, whatever k is.
Space O(2ⁿ): the table.
"""


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        share, extra = divmod(sum(nums), k)
        if extra:
            return False
        filled = [0] + [-1] * ((1 << len(nums)) - 1)
        for used, so_far in enumerate(filled):
            if so_far < 0:
                continue
            for i, num in enumerate(nums):
                if not used >> i & 1 and so_far + num <= share:
                    filled[used | 1 << i] = (so_far + num) % share
        return filled[-1] == 0
