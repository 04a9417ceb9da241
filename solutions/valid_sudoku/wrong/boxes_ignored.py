"""Your answers match code that finds clashes in rows and columns only.
Where else may a digit not appear twice?
"""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        def repeats(cells: list[str]) -> bool:
            digits = [cell for cell in cells if cell != "."]
            return len(set(digits)) < len(digits)

        columns = [list(column) for column in zip(*board)]
        return not any(map(repeats, board + columns))
