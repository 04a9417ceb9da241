"""Greedy with three counters

Always write the allowed letter that has the most copies left. This stops only when one
letter remains and the string ends in a pair of it. If that happens, the letter was in
surplus all along, so it was written twice between every two separators. No string has
room for more, so no choice needs undoing.

Time O(n), for n = a + b + c: each step compares three counts.
Space O(n): for the result.
"""


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        left = {"a": a, "b": b, "c": c}
        written: list[str] = []
        while True:
            allowed = [x for x in left if left[x] and written[-2:] != [x, x]]
            if not allowed:
                return "".join(written)
            letter = max(allowed, key=lambda x: left[x])
            written.append(letter)
            left[letter] -= 1
