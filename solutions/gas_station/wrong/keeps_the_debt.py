"""Your answers match code that moves the start after running dry, but carries the debt
along. What is in the tank when you set out from a new station?
"""


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        if sum(gas) < sum(cost):
            return -1
        start = tank = 0
        for station in range(len(gas)):
            tank += gas[station] - cost[station]
            if tank < 0:
                start = station + 1
        return start
