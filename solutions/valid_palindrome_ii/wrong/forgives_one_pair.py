"""Your answers match code that overlooks one unequal pair, and moves both pointers on.
How many letters of "xaay" does that delete?
"""


class Solution:
    def validPalindrome(self, s: str) -> bool:
        return sum(s[i] != s[-1 - i] for i in range(len(s) // 2)) <= 1
