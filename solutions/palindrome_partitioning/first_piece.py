"""Backtracking on the next cut

Decide only where the next piece ends. If that piece is a palindrome, what is left is
the same problem on a shorter string. If it is not, every way that goes on from it is
ruled out at once, though a longer piece may still work.

The list pieces always holds palindromes that join up to s[:start]. So when start
reaches the end, a copy of it is an answer. After each deeper call the last piece comes
off, to make room for a longer one.

    "eel"    e  ->  e  ->  l     keep e|e|l
                ->  el           no palindrome
             ee ->  l            keep ee|l
             eel                 no palindrome

Time O(2ⁿ · n), for n letters: if all are equal, each of the 2ⁿ⁻¹ ways to cut is an
answer to copy.
Space O(n): the pieces and the call stack. The answer is not counted.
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
