"""Your answers match code that puts two characters on the end row at every turn. How
many characters does one trip down and up take?
"""


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        if numRows == 1:
            return s
        rows: list[list[str]] = [[] for _ in range(min(numRows, len(s)))]
        row, step = 0, 1
        for character in s:
            rows[row].append(character)
            if 0 <= row + step < numRows:
                row += step
            else:
                step = -step
        return "".join("".join(characters) for characters in rows)
