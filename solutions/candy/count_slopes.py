"""One pass, counting slopes

Only the total is wanted, so the counts need not be kept. On a rise, each child gets one
more than the last. On a fall, the new child gets 1 and the earlier children of that
fall each need one more, which adds fall, the number of steps down so far.

peak is what the child at the top was given. Once the fall is that long, the child at
the top needs one more at each step too. A level step starts everything afresh.

Time O(n), for n children: one pass.
Space O(1): three numbers.
"""

from itertools import pairwise


class Solution:
    def candy(self, ratings: list[int]) -> int:
        total, peak, fall = 1, 1, 0
        for before, after in pairwise(ratings):
            if after < before:
                fall += 1
                total += fall + 1 if fall >= peak else fall
                continue
            previous = 1 if fall else peak
            peak = previous + 1 if after > before else 1
            fall = 0
            total += peak
        return total
