"""Backtracking

Build the string one letter at a time. Try each letter that has copies left and differs
from the last one. If the rest cannot be finished, take the letter back and try another.
This misses no order, but it finds out only at the very end that it spent its separating
letters too soon.

Time O(n!), for n letters: it may try nearly every order.
Space O(n²): each waiting call holds its own string.
"""

from collections import Counter


class Solution:
    def reorganizeString(self, s: str) -> str:
        left = Counter(s)

        def extend(built: str) -> str:
            if len(built) == len(s):
                return built
            for letter in left:
                if left[letter] and not built.endswith(letter):
                    left[letter] -= 1
                    if found := extend(built + letter):
                        return found
                    left[letter] += 1
            return ""

        return extend("")
