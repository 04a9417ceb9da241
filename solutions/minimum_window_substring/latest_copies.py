"""Queues of latest positions

The shortest cover that ends at an index uses the latest copies of each letter, as an
older copy could only make it longer. So no start needs searching for. copies holds,
for each letter of t, the positions of as many recent copies as t needs. When one more
arrives, the oldest is dropped.

kept holds all those positions together, oldest first. It is an OrderedDict, which can
both delete from the middle and give its first key in constant time. Once it has as
many entries as t has letters, its first one starts the shortest cover that ends here.

Time O(n + m), for n letters in s and m in t: each position is added once, and removed
at most once.
Space O(n): covers may get a range for each index of s.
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
