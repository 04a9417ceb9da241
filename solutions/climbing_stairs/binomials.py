"""Combinatorics

Group the climbs by how many strides of two steps they have, and call that number
long. Each such stride saves one, so the climb has n - long strides in all. Climbs in
one group differ only in which of those strides are the long ones, and comb(n - long,
long) counts those choices without listing them. Add up the groups, from no long
strides to as many as fit.

Time O(n²), for n steps: about n/2 binomials, each of up to n multiplications.
Space O(1): it keeps a running sum.
"""

from math import comb


class Solution:
    def climbStairs(self, n: int) -> int:
        return sum(comb(n - long, long) for long in range(n // 2 + 1))
