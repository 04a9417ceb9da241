"""Your answers match code that doubles the boards whose first queen is in the
middle column. Where is that queen in the mirror image of such a board?
"""


class Solution:
    def totalNQueens(self, n: int) -> int:
        def place(queens: list[int], attacked: set[tuple[int, int]]) -> int:
            row = len(queens)
            if row == n:
                return 1
            total = 0
            for col in range(n if queens else (n + 1) // 2):
                lines = {(0, col), (1, row - col), (2, row + col)}
                if not lines & attacked:
                    total += place([*queens, col], attacked | lines)
            return total

        return 2 * place([], set())
