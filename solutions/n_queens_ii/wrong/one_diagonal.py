"""Your answers match code that guards only one of the two diagonals.
Which number stays the same along the other one?
"""


class Solution:
    def totalNQueens(self, n: int) -> int:
        def place(queens: list[int]) -> int:
            row = len(queens)
            if row == n:
                return 1
            down = {r - c for r, c in enumerate(queens)}
            free = [c for c in range(n) if c not in queens and row - c not in down]
            return sum(place([*queens, col]) for col in free)

        return place([])
