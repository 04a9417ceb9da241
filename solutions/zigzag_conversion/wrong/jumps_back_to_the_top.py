"""Your answers match code that goes from the bottom row straight back to the top. Which
rows does the path cross on its way up?
"""


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        return "".join(s[row::numRows] for row in range(numRows))
