"""Split at the lowest item

Moves over a whole stretch can go on until its lowest item is complete. No later move
may touch that item, so the parts on either side are separate problems, which start
from that height. The waste is in searching each part for its lowest item all over
again.

Time O(n²), for n items: a split may settle just one item at the edge.
Space O(n): for the parts that are waiting.
"""


class Solution:
    def minNumberOperations(self, target: list[int]) -> int:
        moves, parts = 0, [(0, len(target), 0)]
        while parts:
            start, end, built = parts.pop()
            if start < end:
                lowest = min(range(start, end), key=lambda i: target[i])
                moves += target[lowest] - built
                parts.append((start, lowest, target[lowest]))
                parts.append((lowest + 1, end, target[lowest]))
        return moves
