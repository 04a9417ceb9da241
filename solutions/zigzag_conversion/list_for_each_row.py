"""A list for each row

The gaps are never read, so the columns need not be kept. The characters of one row
arrive from left to right, and it is enough to add each to the end of its row. The row
number moves by one at each character, and turns round at the top and at the bottom.

Time O(n), for n characters: each is placed once and joined once.
Space O(n): the rows hold the whole text.
"""


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        if numRows == 1:
            return s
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
