"""Backtracking with a palindrome table

Cut off each palindrome that the rest of s starts with, and recurse on what is left.
Many branches reach the same start, and a plain search tests the same pieces again each
time. So test them all once, beforehand.

reads_back[i][j] says whether the letters from i to j, both included, are a palindrome.
They are if the two ends match, and what lies between is a palindrome or has under two
letters. That depends on row i + 1, so the rows are filled from the last to the first.
Each test in the search is then one look-up.

Time O(2ⁿ · n), for n letters: the tests are quicker, but there can still be 2ⁿ⁻¹
answers to copy.
Space O(n²): the table. The answer is not counted.
"""


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        n = len(s)
        reads_back = [[False] * n for _ in range(n)]
        for i in reversed(range(n)):
            for j in range(i, n):
                if s[i] == s[j]:
                    reads_back[i][j] = j - i < 3 or reads_back[i + 1][j - 1]

        ways: list[list[str]] = []
        pieces: list[str] = []

        def cut(start: int) -> None:
            if start == n:
                ways.append(pieces.copy())
            for last in range(start, n):
                if reads_back[start][last]:
                    pieces.append(s[start : last + 1])
                    cut(last + 1)
                    pieces.pop()

        cut(0)
        return ways
