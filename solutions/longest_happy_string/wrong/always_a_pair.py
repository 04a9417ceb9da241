"""Your answers match code that writes two copies of a letter whenever it has two.
How many copies does it take to break another letter's run?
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
            copies = min(2, left[letter])
            written += [letter] * copies
            left[letter] -= copies
