"""Drive a lap from every station

Try each station as the start. Drive on from it, wrapping round with the remainder
operator, and give up as soon as the tank goes below 0. The first start that lasts for a
whole lap is the answer. Each attempt learns nothing from those before it.

Time O(n²), for n stations: each of n attempts may fail on its last drive.
Space O(1): one tank.
"""


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        count = len(gas)
        for start in range(count):
            tank = 0
            for step in range(start, start + count):
                tank += gas[step % count] - cost[step % count]
                if tank < 0:
                    break
            else:
                return start
        return -1
