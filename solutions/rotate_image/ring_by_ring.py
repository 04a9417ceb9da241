"""Four-way swaps, ring by ring

A turn takes a cell on the top side to the right side, that one to the bottom, that one
to the left, and that one back to the first. So cells move in closed groups of four, and
one spare variable, top, can replace a copy of the matrix.

Work inward ring by ring. near is the ring's top row and left column, and far is its
bottom row and right column. ahead counts along a side, and behind is the same distance
from its other end. ahead stops short of far, as that corner has moved with the first
group.

    a b c a     cells with the same letter
    c d d b     move round together
    b d d c
    a c b a

Time O(n²), for a side of n: each cell moves at most once.
Space O(1): it holds one value at a time.
"""


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        last = len(matrix) - 1
        for near in range(len(matrix) // 2):
            far = last - near
            for ahead in range(near, far):
                behind = last - ahead
                top = matrix[near][ahead]
                matrix[near][ahead] = matrix[behind][near]
                matrix[behind][near] = matrix[far][behind]
                matrix[far][behind] = matrix[ahead][far]
                matrix[ahead][far] = top
