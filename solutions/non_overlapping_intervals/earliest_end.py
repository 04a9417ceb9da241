"""Greedy, sorted by end

Throw away the fewest by keeping the most. The interval that ends first is always safe
to keep. Take any best choice, and swap its first interval for this one: it ends no
later, so it overlaps none of the others, and the choice is as large as before. So no
alternative needs trying.

The same argument then applies to the intervals that still fit. Go through them in order
of end, where kept_until is the end of the last one kept. Throw away each that starts
before it, and keep the others.

    0 1 2 3 4 5 6 7 8 9
        [---]              keep, until 4
            [---]          keep, until 6
    [---------------]      starts before 6: throw away
                [-----]    keep, until 9

Time O(n log n), for n intervals: the sort, and then one pass.
Space O(n): the sorted copy.
"""

import math


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed = 0
        kept_until = -math.inf
        for start, end in sorted(intervals, key=lambda each: each[1]):
            if start < kept_until:
                removed += 1
            else:
                kept_until = end
        return removed
