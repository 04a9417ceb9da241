"""Backtracking with a scan

Place one queen in each row, from the top, and only where no earlier queen attacks her.
A clash is then refused at once, along with every board that would have grown from it.
The list queens holds a column for each filled row, so its length is the next row.

To test a square, compare it with each queen above. They clash if they share a column,
or if they are as many columns apart as rows apart, which is a diagonal. When every row
has its queen, draw the board and go back for more.

Time O(n! · n), for a board of side n: each row has fewer columns to choose from, and
each test reads up to n queens.
Space O(n): the list and the call stack grow by one for each row. The answer is not
counted.
"""


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        queens: list[int] = []

        def is_attacked(row: int, col: int) -> bool:
            above = enumerate(queens)
            return any(c == col or abs(c - col) == row - r for r, c in above)

        def place(row: int) -> None:
            if row == n:
                boards.append([("." * c + "Q").ljust(n, ".") for c in queens])
                return
            for col in range(n):
                if not is_attacked(row, col):
                    queens.append(col)
                    place(row + 1)
                    queens.pop()

        place(0)
        return boards
