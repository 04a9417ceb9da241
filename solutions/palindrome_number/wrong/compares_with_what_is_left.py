"""Your answers match code that compares the reverse with a number that it has used up.
What does x hold when your loop ends?
"""


class Solution:
    def isPalindrome(self, x: int) -> bool:
        mirrored = 0
        while x > 0:
            x, digit = divmod(x, 10)
            mirrored = mirrored * 10 + digit
        return mirrored == x
