"""Jump by the period

The path is back on the top row after every 2 * numRows - 2 characters. A period that
begins at start crosses a row at start + row going down, and at start + period - row
going up. The top and bottom rows are met only once. So the answer can be written in its
final order.

Time O(n), for n characters: each is fetched once.
Space O(n): only the answer.
"""


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        if numRows == 1:
            return s
        period = 2 * numRows - 2
        answer = []
        for row in range(min(numRows, len(s))):
            for down in range(row, len(s), period):
                answer.append(s[down])
                up = down + period - 2 * row
                if 0 < row < numRows - 1 and up < len(s):
                    answer.append(s[up])
        return "".join(answer)
