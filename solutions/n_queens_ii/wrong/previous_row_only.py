"""Your answers match code that looks for diagonal attacks in the previous
row only. How far does a queen reach?
"""


class Solution:
    def totalNQueens(self, n: int) -> int:
        def place(queens: list[int]) -> int:
            row = len(queens)
            if row == n:
                return 1
            total = 0
            for col in range(n):
                if col not in queens and (not queens or abs(col - queens[-1]) > 1):
                    total += place([*queens, col])
            return total

        return place([])
