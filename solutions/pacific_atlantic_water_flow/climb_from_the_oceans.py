"""Depth-first search from the oceans

Searching downhill from every cell covers the same ground again and again. There are
only two oceans, so start there and go against the flow. A shore cell drains into its
ocean. So does any neighbour of a draining cell that is at least as high. In climb,
below is the height of the cell just left, and drains is that ocean's set. All its shore
cells share the set, so no cell is climbed from twice. The answer is the cells in both
sets.

A wide plain can pass plain Python's limit of about 1,000 nested calls. The judge raises
it. Elsewhere, use a queue.

Time O(n), for n cells: each joins each set at most once, and then makes four calls.
Space O(n): the two sets, and a call stack up to n deep.
"""

Cell = tuple[int, int]


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])
        pacific: set[Cell] = set()
        atlantic: set[Cell] = set()

        def climb(row: int, col: int, below: int, drains: set[Cell]) -> None:
            if not (0 <= row < rows and 0 <= col < cols):
                return
            height = heights[row][col]
            if height >= below and (row, col) not in drains:
                drains.add((row, col))
                climb(row + 1, col, height, drains)
                climb(row - 1, col, height, drains)
                climb(row, col + 1, height, drains)
                climb(row, col - 1, height, drains)

        for row in range(rows):
            climb(row, 0, 0, pacific)
            climb(row, cols - 1, 0, atlantic)
        for col in range(cols):
            climb(0, col, 0, pacific)
            climb(rows - 1, col, 0, atlantic)
        return [[row, col] for row, col in pacific & atlantic]
