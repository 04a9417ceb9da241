"""Bitset

Each knock subtracts, so the least weight left is the smallest gap between two heaps
that share out the stones. If the lighter weighs w, that gap is total - 2w.

Keep the weights that a heap can have in one integer, a bitset: bit w is 1 if some
stones weigh w. At first only bit 0 is. A shift adds a stone to every heap at once, and
an OR keeps the heaps without it. Cut off the bits above half of the total, and the
highest one left is the best w.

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
