"""Sliding window, comparing counts

Rather than count each stretch afresh, keep the counts of one window, inside, and
update them as its ends move. The window covers t when no count is below the one in
needed.

Move right on until the window covers t. Then note it and move left on, for as long as
it still does. A dropped start has had its shortest cover noted, so it is never needed
again, and neither end turns back. Some waste remains: each test goes through the
letters of t's table, though only one count has changed.

Time O(n·a + m), for n letters in s, m in t and an alphabet of size a: there are at
most 2n tests, each of up to a counts.
Space O(a): two tables of counts, not counting the answer.
"""

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed = Counter(t)
        inside: Counter[str] = Counter()
        best_start, best_length = 0, 0
        left = 0
        for right, letter in enumerate(s):
            inside[letter] += 1
            while all(inside[each] >= needed[each] for each in needed):
                length = right - left + 1
                if not best_length or length < best_length:
                    best_start, best_length = left, length
                inside[s[left]] -= 1
                left += 1
        return s[best_start : best_start + best_length]
