"""Your answers match code that never lifts a queen off the board.
What is still marked when the recursive call returns?
"""


class Solution:
    def totalNQueens(self, n: int) -> int:
        taken: set[tuple[str, int]] = set()

        def place(row: int) -> int:
            if row == n:
                return 1
            total = 0
            for col in range(n):
                lines = {("col", col), ("down", row - col), ("up", row + col)}
                if not lines & taken:
                    taken.update(lines)
                    total += place(row + 1)
            return total

        return place(0)
