"""Cells trade places in fours, one from each side of a ring.

Time O(n²), space O(1).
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
