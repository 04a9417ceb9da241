"""Your answers match code that finds no palindrome of more than three letters.
When you ask whether the inside of a piece is one, is that known yet?
"""


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        n = len(s)
        mirrored = [[False] * n for _ in range(n)]
        for i in range(n):
            for j in range(i, n):
                mirrored[i][j] = s[i] == s[j] and (j - i < 3 or mirrored[i + 1][j - 1])

        def cut(start: int) -> list[list[str]]:
            if start == n:
                return [[]]
            return [
                [s[start : last + 1], *rest]
                for last in range(start, n)
                if mirrored[start][last]
                for rest in cut(last + 1)
            ]

        return cut(0)
