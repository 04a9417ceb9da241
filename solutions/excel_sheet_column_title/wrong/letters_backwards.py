"""Your answers match code that gives the right letters in the opposite order.
Which letter of the name does the first remainder tell you?
"""


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        name = ""
        while columnNumber:
            columnNumber, index = divmod(columnNumber - 1, 26)
            name += chr(ord("A") + index)
        return name
