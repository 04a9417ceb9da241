"""Try each palindrome that the rest of s starts with, then cut what follows.

Time O(2ⁿ · n), space O(n) besides the answer.
"""


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        ways: list[list[str]] = []
        pieces: list[str] = []

        def cut(start: int) -> None:
            if start == len(s):
                ways.append(pieces.copy())
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    pieces.append(piece)
                    cut(end)
                    pieces.pop()

        cut(0)
        return ways
