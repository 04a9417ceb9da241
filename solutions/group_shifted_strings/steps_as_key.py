"""The steps between letters as the key

A shift moves all the letters equally far, so it keeps the step from each letter to the
next, modulo 26. And two strings with the same steps become equal once their first
letters do. So the tuple of steps names the group. Single letters all have the empty
tuple.

    cat    24, 19        ecv    24, 19

Time O(n k), for n strings of up to k letters: one step for each letter.
Space O(n k): the keys.
"""

from collections import defaultdict
from itertools import pairwise


class Solution:
    def groupStrings(self, strings: list[str]) -> list[list[str]]:
        groups: dict[tuple[int, ...], list[str]] = defaultdict(list)
        for text in strings:
            steps = tuple((ord(b) - ord(a)) % 26 for a, b in pairwise(text))
            groups[steps].append(text)
        return list(groups.values())
