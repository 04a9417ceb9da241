"""Your answers match code that writes the character before A for a remainder of 0.
Which remainders can a division by 26 give, and which values do the letters have?
"""


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        name = ""
        while columnNumber:
            columnNumber, value = divmod(columnNumber, 26)
            name = chr(ord("A") + value - 1) + name
        return name
