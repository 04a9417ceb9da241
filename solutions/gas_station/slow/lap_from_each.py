"""It drives the same stretch again from each station in it, though they all fail at the
same place.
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
