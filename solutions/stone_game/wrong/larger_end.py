"""Your answers match code that has each player take the larger end. What can that
uncover for the other player?
"""

from collections import deque


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        row, lead, sign = deque(piles), 0, 1
        while row:
            lead += sign * (row.popleft() if row[0] >= row[-1] else row.pop())
            sign = -sign
        return lead > 0
