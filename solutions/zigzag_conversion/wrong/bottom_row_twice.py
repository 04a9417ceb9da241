"""Your answers match code that takes two characters from each period for the bottom
row. How often does the path touch that row before it is back at the top?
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
                if row > 0 and up < len(s):
                    answer.append(s[up])
        return "".join(answer)
