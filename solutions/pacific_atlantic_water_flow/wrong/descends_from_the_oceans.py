"""Your answers match code that lets water run uphill and not down.
Does your search move with the water or against it?
"""


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])
        pacific: set[tuple[int, int]] = set()
        atlantic: set[tuple[int, int]] = set()

        def flow(row: int, col: int, seen: set[tuple[int, int]]) -> None:
            seen.add((row, col))
            for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                inside = 0 <= r < rows and 0 <= c < cols
                if inside and (r, c) not in seen and heights[r][c] <= heights[row][col]:
                    flow(r, c, seen)

        for row in range(rows):
            flow(row, 0, pacific)
            flow(row, cols - 1, atlantic)
        for col in range(cols):
            flow(0, col, pacific)
            flow(rows - 1, col, atlantic)
        return [[r, c] for r, c in pacific & atlantic]
