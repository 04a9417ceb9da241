"""Bottom-up with three variables

Only the last three terms are ever read, so slide a window of three along the sequence
and keep no table. After k steps its oldest value is term k. That holds for 0 steps too,
so a small n needs no special case.

    0  1  1
       1  1  2
          1  2  4      after 2 steps, term 2 is 1

Time O(n), for term n: one sum for each step.
Space O(1): three terms.
"""


class Solution:
    def tribonacci(self, n: int) -> int:
        oldest, middle, newest = 0, 1, 1
        for _ in range(n):
            total = oldest + middle + newest
            oldest, middle, newest = middle, newest, total
        return oldest
