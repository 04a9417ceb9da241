"""Go against the flow: climb from each ocean, and keep the cells both reach.

Time O(n), space O(n).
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
        return [[row, col] for row, col in sorted(pacific & atlantic)]
