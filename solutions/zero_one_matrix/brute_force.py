"""Measure to every zero

Nothing blocks a step, so the distance between two cells is the difference of their rows
plus the difference of their columns. For each cell, work that out for every 0 and keep
the least. This ignores that neighbours have nearly the same answer.

Time O(n²), for n cells: each is measured against up to n zeros.
Space O(n): the list of zeros, and the answer.
"""


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = range(len(mat)), range(len(mat[0]))
        zeros = [(r, c) for r in rows for c in cols if mat[r][c] == 0]

        def nearest(row: int, col: int) -> int:
            return min(abs(row - r) + abs(col - c) for r, c in zeros)

        return [[nearest(row, col) for col in cols] for row in rows]
