"""Your answers match code that adds only two earlier terms. How many go into the 4 of
0, 1, 1, 2, 4?
"""


class Solution:
    def tribonacci(self, n: int) -> int:
        oldest, middle, newest = 0, 1, 1
        for _ in range(n):
            total = middle + newest
            oldest, middle, newest = middle, newest, total
        return oldest
