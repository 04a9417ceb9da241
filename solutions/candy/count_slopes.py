"""One pass, counting slopes

Only the total is wanted, so the counts need not be kept. The first child gets 1. Where
the ratings rise, each child gets one more than the last. Where they fall, the new child
gets 1 and the earlier children of that fall each need one more. That adds fall, the
number of steps down so far.

peak is what the child at the top was first given. Once fall reaches peak, that child
needs one more at each step too. After an equal rating, a child gets 1 and everything
starts afresh.

    rating   candies so far   fall   added
      3      1                 0       1
      8      1 2               0       2      peak is 2
      6      1 2 1             1       1
      4      1 3 2 1           2       2 + 1 for the top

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
