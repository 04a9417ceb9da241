"""Your answers match code that accepts a start once it gets to the end of the list.
What pays for the stations before that start?
"""


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        start = tank = 0
        for station in range(len(gas)):
            tank += gas[station] - cost[station]
            if tank < 0:
                start, tank = station + 1, 0
        return start if start < len(gas) else -1
