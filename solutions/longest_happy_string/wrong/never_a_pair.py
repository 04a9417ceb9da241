"""Your answers match code that never writes the same letter twice in a row.
How long may a run be?
"""


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        left = {"a": a, "b": b, "c": c}
        written: list[str] = []
        while True:
            allowed = [x for x in left if left[x] and written[-1:] != [x]]
            if not allowed:
                return "".join(written)
            letter = max(allowed, key=lambda x: left[x])
            written.append(letter)
            left[letter] -= 1
