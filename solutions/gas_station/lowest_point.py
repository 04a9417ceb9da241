"""Lowest prefix sum

Drive one lap from station 0, and let the tank go into debt. If the lap ends in debt,
there is too little fuel for any start.

Otherwise start where the balance was lowest. Starting elsewhere only shifts the whole
curve up or down, and measured from its lowest point it never goes below 0. Wrapping
round does no harm, since the lap as a whole loses nothing.

    station              0   1   2   3   end
    balance on arrival   0   1  -3   1   0     start at 2

Time O(n), for n stations: one pass.
Space O(1): three numbers.
"""


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        balance = lowest = start = 0
        for station in range(len(gas)):
            if balance < lowest:
                lowest, start = balance, station
            balance += gas[station] - cost[station]
        return start if balance >= 0 else -1
