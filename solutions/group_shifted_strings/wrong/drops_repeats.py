"""Your answers match code that keeps one copy of each string. What does the statement
say about a string that occurs twice?
"""

from collections import defaultdict
from itertools import pairwise


class Solution:
    def groupStrings(self, strings: list[str]) -> list[list[str]]:
        groups: dict[tuple[int, ...], list[str]] = defaultdict(list)
        for text in dict.fromkeys(strings):
            steps = tuple((ord(b) - ord(a)) % 26 for a, b in pairwise(text))
            groups[steps].append(text)
        return list(groups.values())
