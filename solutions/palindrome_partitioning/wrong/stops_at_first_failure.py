"""Your answers match code that stops lengthening a piece once it is not a
palindrome. Can a longer piece from the same start still be one?
"""


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        if not s:
            return [[]]
        ways: list[list[str]] = []
        for end in range(1, len(s) + 1):
            if s[:end] != s[:end][::-1]:
                break
            ways += [[s[:end], *rest] for rest in self.partition(s[end:])]
        return ways
