"""Bitset

The groups are equal exactly when the sum is even and some items add up to half of it.
Store the reachable sums in one integer, a bitset: bit t is 1 if some of the items so
far add up to t. At first only bit 0 is. Shifting left by a value adds it to every sum
at once, and an OR keeps the old sums too. At the end, read the bit for half.

    sums 0 and 2      000101      bit 0 is on the right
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
