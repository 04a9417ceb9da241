"""Your answers match code that adds the three terms after it has begun to move them
along. Which of the old values is gone by then?
"""


class Solution:
    def tribonacci(self, n: int) -> int:
        oldest, middle, newest = 0, 1, 1
        for _ in range(n):
            oldest, middle = middle, newest
            newest = oldest + middle + newest
        return oldest
