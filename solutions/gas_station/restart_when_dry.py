"""Greedy, restart when the tank runs dry

Suppose you set out from start and first run dry after some station. You reached each
station on the way with 0 or more in the tank, so starting there with nothing would fail
too. One failure rules them all out, and the next start worth trying is the following
station.

If there is at least as much gas as cost in all, some start works: the one where the
running balance is lowest. It is never ruled out, so it is the one that is left.

Time O(n), for n stations: two sums and one pass.
Space O(1): the tank and the start.
"""


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        if sum(gas) < sum(cost):
            return -1
        start = tank = 0
        for station in range(len(gas)):
            tank += gas[station] - cost[station]
            if tank < 0:
                start, tank = station + 1, 0
        return start
