"""Your answers match code that writes a Z, and still passes its 26 on to the next letter.
Once you have written the Z of column 26, how much should be left?
"""


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        name = ""
        while columnNumber:
            name = chr(ord("A") + (columnNumber - 1) % 26) + name
            columnNumber //= 26
        return name
