"""Your answers match code that glues the steps into one string of digits. Can two
different lists of steps give the same text?
"""

from collections import defaultdict
from itertools import pairwise


class Solution:
    def groupStrings(self, strings: list[str]) -> list[list[str]]:
        groups: dict[str, list[str]] = defaultdict(list)
        for text in strings:
            steps = "".join(str((ord(b) - ord(a)) % 26) for a, b in pairwise(text))
            groups[steps].append(text)
        return list(groups.values())
