"""Your answers match code that leaves the middle two characters as they were.
How many swaps does your loop make for a list of four?
"""


class Solution:
    def reverseString(self, s: list[str]) -> None:
        for i in range((len(s) - 1) // 2):
            s[i], s[-1 - i] = s[-1 - i], s[i]
