"""It may try a vast number of orders before it finds one that works, or gives up."""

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
