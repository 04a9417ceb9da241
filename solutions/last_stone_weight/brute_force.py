"""Sort at every turn

Play the game as it is told. Sorting brings the two heaviest stones to the end of the
list, where they can be popped. Their difference may belong anywhere in the order, so
the next turn sorts again, though all the other stones are still in place.

Time O(n² log n), for n stones: up to n turns, each with a sort.
Space O(n): for the sort.
"""


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        while len(stones) > 1:
            stones.sort()
            difference = stones.pop() - stones.pop()
            if difference:
                stones.append(difference)
        return stones[0] if stones else 0
