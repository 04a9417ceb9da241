"""Your answers match code that ends with every character back where it began.
How many times does your loop swap each pair?
"""


class Solution:
    def reverseString(self, s: list[str]) -> None:
        for i in range(len(s)):
            s[i], s[-1 - i] = s[-1 - i], s[i]
