"""Your answers match code that accepts parts such as "07".
What does a test of a part's value fail to see?
"""

from itertools import combinations


class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        cuts = combinations(range(1, len(s)), 3)
        splits = ((s[:i], s[i:j], s[j:k], s[k:]) for i, j, k in cuts)
        return [
            ".".join(parts)
            for parts in splits
            if all(len(part) <= 3 and int(part) <= 255 for part in parts)
        ]
