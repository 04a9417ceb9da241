"""Insertion into a sorted list

Sort once, and keep the list in order. The two heaviest stones are always at its end.
insort finds the place of their difference by binary search, and inserts it there. No
turn sorts again, but an insertion still shifts all the heavier stones along by one.

Time O(n²), for n stones: each of up to n insertions may shift n items.
Space O(n): for the sort.
"""

from bisect import insort


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        stones.sort()
        while len(stones) > 1:
            difference = stones.pop() - stones.pop()
            if difference:
                insort(stones, difference)
        return stones[0] if stones else 0
