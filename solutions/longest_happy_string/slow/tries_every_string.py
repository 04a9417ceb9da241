"""It builds every legal string, and their number grows exponentially."""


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
