"""This passes, but it turns the number into a string, and the statement asks you to try
without. Which operators give you the last digit of a number, and the rest of it?
"""


class Solution:
    def isPalindrome(self, x: int) -> bool:
        return str(x) == str(x)[::-1]
