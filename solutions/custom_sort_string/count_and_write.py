"""Count, then write in order

Copies of a letter are all alike, so the counts are all that you need from s. Go through
order, and write every copy of each letter, taking it out of the counts. What is left at
the end has no rank, and can follow in any order.

Time O(n + m), for n letters in s and m in order: one pass over each.
Space O(n): the answer, beside at most 26 counts.
"""

from collections import Counter


class Solution:
    def customSortString(self, order: str, s: str) -> str:
        counts = Counter(s)
        ranked = [letter * counts.pop(letter, 0) for letter in order]
        free = [letter * count for letter, count in counts.items()]
        return "".join(ranked + free)
