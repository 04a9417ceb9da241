"""Your answers match code that never moves the first character.
Which item is s[-i] when i is 0?
"""


class Solution:
    def reverseString(self, s: list[str]) -> None:
        for i in range(len(s) // 2):
            s[i], s[-i] = s[-i], s[i]
