"""Record the walk

A search that starts at an island's first cell, and always tries the directions in the
same order, walks equal shapes in just the same way. So write down each step, and use the
text as the shape's key. Each return must be written too, or a step could have been taken
from any earlier cell. With the returns, the text can be replayed to draw the island, so
different shapes have different keys.

Time O(n), for n cells: each land cell is entered once, and adds two letters.
Space O(n): the keys, and a call stack as deep as an island is large.
"""


class Solution:
    def numDistinctIslands(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def walk(row: int, col: int, step: str, steps: list[str]) -> None:
            if 0 <= row < rows and 0 <= col < cols and grid[row][col]:
                grid[row][col] = 0
                steps.append(step)
                walk(row + 1, col, "D", steps)
                walk(row - 1, col, "U", steps)
                walk(row, col + 1, "R", steps)
                walk(row, col - 1, "L", steps)
                steps.append(".")

        shapes = set()
        for row in range(rows):
            for col in range(cols):
                if grid[row][col]:
                    steps: list[str] = []
                    walk(row, col, "S", steps)
                    shapes.add("".join(steps))
        return len(shapes)
