"""Keep only the latest copies of each letter, as many as t needs.

Once all are there, the oldest one kept starts the shortest cover that
ends here.

Time O(n + m), space O(n), for m letters in t.
"""

from collections import Counter, OrderedDict, deque


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed = Counter(t)
        copies: dict[str, deque[int]] = {letter: deque() for letter in needed}
        kept: OrderedDict[int, str] = OrderedDict()
        covers: list[range] = []
        for index, letter in enumerate(s):
            if letter not in needed:
                continue
            if len(copies[letter]) == needed[letter]:
                del kept[copies[letter].popleft()]
            copies[letter].append(index)
            kept[index] = letter
            if len(kept) == len(t):
                covers.append(range(next(iter(kept)), index + 1))
        best = min(covers, key=len, default=range(0))
        return s[best.start : best.stop]
