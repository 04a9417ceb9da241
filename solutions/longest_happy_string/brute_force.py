"""Backtracking

At each place, try every letter that has copies left and would not make three in a row.
Go on from there, then take the letter back, and keep the longest string seen. That
covers every legal string, but nearly all of them are just other orders of the same
letters.

Time O(3^n), for n = a + b + c: up to three choices at each of n places.
Space O(n²): each waiting call holds its own string.
"""


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        left = {"a": a, "b": b, "c": c}

        def longest(built: str) -> str:
            best = built
            for letter in left:
                if left[letter] and not built.endswith(letter * 2):
                    left[letter] -= 1
                    best = max(best, longest(built + letter), key=len)
                    left[letter] += 1
            return best

        return longest("")
