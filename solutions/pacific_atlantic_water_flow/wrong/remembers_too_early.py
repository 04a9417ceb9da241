"""Your answers match code that keeps a cell's result while a level neighbour is still unsettled.
If two cells of equal height ask each other, what is the second one told?
"""


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])
        known: dict[tuple[int, int], set[str]] = {}

        def oceans(row: int, col: int) -> set[str]:
            if (row, col) not in known:
                known[row, col] = set()
                found = set()
                for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                    if r < 0 or c < 0:
                        found.add("Pacific")
                    elif r == rows or c == cols:
                        found.add("Atlantic")
                    elif heights[r][c] <= heights[row][col]:
                        found |= oceans(r, c)
                known[row, col] = found
            return known[row, col]

        return [[r, c] for r in range(rows) for c in range(cols) if len(oceans(r, c)) == 2]
