"""Your answers match code that starts at the station with the most fuel to spare. What
if a costly stretch comes next, and the smaller gains lie just before it?
"""


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        if sum(gas) < sum(cost):
            return -1
        return max(range(len(gas)), key=lambda station: gas[station] - cost[station])
