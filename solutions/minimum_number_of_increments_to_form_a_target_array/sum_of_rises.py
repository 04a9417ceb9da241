"""Add up the rises

Count each move where it starts. If an item is higher than the one before, at least the
difference must start there, as no more can come from the left. That many are also
enough: extend every open move that the next item can take, and end the others. Only
the previous height is needed for this, so there is no stack.

    target   3   1   4
    starts   3   0   3

Time O(n), for n items: each is looked at once.
Space O(1): two numbers.
"""


class Solution:
    def minNumberOperations(self, target: list[int]) -> int:
        moves = previous = 0
        for height in target:
            if height > previous:
                moves += height - previous
            previous = height
        return moves
