"""Your answers match code that takes the size of each step without its direction. Can a
shift turn ab into ba?
"""

from collections import defaultdict
from itertools import pairwise


class Solution:
    def groupStrings(self, strings: list[str]) -> list[list[str]]:
        groups: dict[tuple[int, ...], list[str]] = defaultdict(list)
        for text in strings:
            steps = tuple(abs(ord(b) - ord(a)) for a, b in pairwise(text))
            groups[steps].append(text)
        return list(groups.values())
