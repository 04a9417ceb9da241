"""Your answers match code that stops at the first board it finds.
What should the loop do after a call that succeeds?
"""


class Solution:
    def totalNQueens(self, n: int) -> int:
        def place(queens: list[int]) -> int:
            row = len(queens)
            if row == n:
                return 1
            for col in range(n):
                attacked = any(abs(col - c) in (0, row - r) for r, c in enumerate(queens))
                if not attacked and place([*queens, col]):
                    return 1
            return 0

        return place([])
