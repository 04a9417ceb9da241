"""Your answers match code that treats each new stone as one of the heaviest.
Where in the order does the difference of 13 and 9 belong?
"""


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        stones.sort()
        while len(stones) > 1:
            difference = abs(stones.pop() - stones.pop())
            if difference:
                stones.append(difference)
        return stones[0] if stones else 0
