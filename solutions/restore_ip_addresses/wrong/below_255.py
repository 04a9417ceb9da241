"""Your answers match code that refuses the part "255".
Which is the largest part that the statement allows?
"""

from itertools import combinations


class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        legal = set(map(str, range(255)))
        cuts = combinations(range(1, len(s)), 3)
        splits = ((s[:i], s[i:j], s[j:k], s[k:]) for i, j, k in cuts)
        return [".".join(parts) for parts in splits if legal.issuperset(parts)]
