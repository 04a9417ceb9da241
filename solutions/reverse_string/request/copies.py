"""This passes, but it copies the whole list, and the statement asks for O(1) extra space.
Which two characters could simply trade places?
"""


class Solution:
    def reverseString(self, s: list[str]) -> None:
        s[:] = s[::-1]
