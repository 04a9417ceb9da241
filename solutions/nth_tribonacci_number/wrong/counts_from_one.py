"""Your answers match code that stops one term early. What number does the statement
give to the opening 0?
"""


class Solution:
    def tribonacci(self, n: int) -> int:
        oldest, middle, newest = 0, 1, 1
        for _ in range(n - 1):
            total = oldest + middle + newest
            oldest, middle, newest = middle, newest, total
        return oldest
