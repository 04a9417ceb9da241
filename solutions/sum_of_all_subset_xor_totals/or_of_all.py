"""Count each bit's share

Do not visit the subsets at all, but ask how many totals have a given bit. If no item
has it, none. If some item does, pair each subset that lacks that item with the same
subset plus it. Their totals differ in this bit, so exactly half of all 2ⁿ totals have
it.

The OR of the items holds just the bits that some item has. Each counts 2ⁿ⁻¹ times,
which is a shift left by n - 1.

Time O(n), for n items: one pass.
Space O(1): one number.
"""


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        present = 0
        for num in nums:
            present |= num
        return present << (len(nums) - 1)
