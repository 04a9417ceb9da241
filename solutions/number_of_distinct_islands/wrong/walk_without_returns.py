"""Your answers match code that describes an island by the steps of a walk alone. After a
dead end, can you tell from which cell the next step was taken?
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

        shapes = set()
        for row in range(rows):
            for col in range(cols):
                if grid[row][col]:
                    steps: list[str] = []
                    walk(row, col, "S", steps)
                    shapes.add("".join(steps))
        return len(shapes)
