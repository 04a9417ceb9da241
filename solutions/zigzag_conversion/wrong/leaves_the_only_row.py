"""Your answers match code that moves to another row after every character. Where can it
go when there is just one row?
"""


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        rows: list[list[str]] = [[] for _ in range(min(numRows, len(s)))]
        row, step = 0, 1
        for character in s:
            rows[row].append(character)
            if row == 0:
                step = 1
            elif row == numRows - 1:
                step = -1
            row += step
        return "".join("".join(characters) for characters in rows)
