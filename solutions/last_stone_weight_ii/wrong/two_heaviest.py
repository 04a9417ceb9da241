"""Your answers match code that always knocks the two heaviest stones together. Could
those two do more by each wearing down others?
"""


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        while len(stones) > 1:
            stones.sort()
            stones.append(stones.pop() - stones.pop())
        return stones[0]
