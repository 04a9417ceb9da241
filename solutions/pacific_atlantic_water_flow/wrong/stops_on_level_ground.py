"""Your answers match code that lets water run only to a cell that is strictly lower.
What does the statement say about two neighbours of the same height?
"""


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def climb(stack: list[tuple[int, int]]) -> set[tuple[int, int]]:
            drains = set(stack)
            while stack:
                row, col = stack.pop()
                for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                    inside = 0 <= r < rows and 0 <= c < cols
                    if inside and (r, c) not in drains and heights[r][c] > heights[row][col]:
                        drains.add((r, c))
                        stack.append((r, c))
            return drains

        pacific = climb([(0, c) for c in range(cols)] + [(r, 0) for r in range(rows)])
        atlantic = climb(
            [(rows - 1, c) for c in range(cols)] + [(r, cols - 1) for r in range(rows)]
        )
        return [[r, c] for r, c in pacific & atlantic]
