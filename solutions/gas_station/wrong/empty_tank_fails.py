"""Your answers match code that treats a tank of exactly 0 as running dry. How much fuel
do you need to have left when the lap is over?
"""


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        if sum(gas) < sum(cost):
            return -1
        start = tank = 0
        for station in range(len(gas)):
            tank += gas[station] - cost[station]
            if tank <= 0:
                start, tank = station + 1, 0
        return start
