"""Your answers match code that places rooks: it ignores the diagonals.
What do two squares on one diagonal have in common?
"""


class Solution:
    def totalNQueens(self, n: int) -> int:
        def place(queens: list[int]) -> int:
            row = len(queens)
            if row == n:
                return 1
            return sum(place([*queens, col]) for col in range(n) if col not in queens)

        return place([])
