"""Bitset

Keep the table's marks as the bits of one integer: bit w is 1 if some heap weighs w. A
shift adds a stone to every heap at once, and an OR keeps the heaps without it. Cut off
the bits above half of the total, and the highest one left is the best lighter heap.

Time O(n · s / b), for n stones that weigh s in all, and words of b bits: one shift for
each stone.
Space O(s / b): one integer of s bits.
"""


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        total, heaps = sum(stones), 1
        for stone in stones:
            heaps |= heaps << stone
        up_to_half = heaps & ((2 << total // 2) - 1)
        return total - 2 * (up_to_half.bit_length() - 1)
