"""It fills each row in every order, and looks at columns and boxes only when all are full."""

from itertools import permutations


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def is_valid() -> bool:
            boxes = (
                [board[top + i // 3][left + i % 3] for i in range(9)]
                for top in (0, 3, 6)
                for left in (0, 3, 6)
            )
            return all(len(set(unit)) == 9 for unit in (*zip(*board), *boxes))

        def fill(r: int) -> bool:
            if r == 9:
                return is_valid()
            given = board[r]
            for order in permutations(digit for digit in "123456789" if digit not in given):
                digits = iter(order)
                board[r] = [next(digits) if cell == "." else cell for cell in given]
                if fill(r + 1):
                    return True
            board[r] = given
            return False

        fill(0)
