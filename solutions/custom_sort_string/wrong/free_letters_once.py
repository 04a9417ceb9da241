"""Your answers match code that writes one copy of each letter that order lacks. How
many did s have?
"""

from collections import Counter


class Solution:
    def customSortString(self, order: str, s: str) -> str:
        counts = Counter(s)
        ranked = [letter * counts.pop(letter, 0) for letter in order]
        free = list(counts)
        return "".join(ranked + free)
