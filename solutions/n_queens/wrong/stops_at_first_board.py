"""Your answers match code that returns only the first board that it finds.
Is the search over when the last row has its queen?
"""


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []

        def place(queens: list[int]) -> bool:
            row = len(queens)
            if row == n:
                boards.append(["." * c + "Q" + "." * (n - c - 1) for c in queens])
                return True
            for col in range(n):
                safe = all(abs(col - c) not in (0, row - r) for r, c in enumerate(queens))
                if safe and place([*queens, col]):
                    return True
            return False

        place([])
        return boards
