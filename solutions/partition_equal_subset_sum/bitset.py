"""Bitset

Store the reachable sums in one integer: bit t is 1 if some of the items add up to t.
Shifting left by a value adds it to every sum at once, and an OR keeps the old sums too.
It is the table's work, done a machine word at a time.

    sums 0 and 2      000101
    shifted by 3      101000
    both together     101101      sums 0, 2, 3 and 5

Time O(n · s / w), for n items that add up to s, and words of w bits: one shift for each
item.
Space O(s / w): one integer of s bits.
"""


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        sums = 1
        for value in nums:
            sums |= sums << value
        return not odd and (sums >> half) & 1 == 1
