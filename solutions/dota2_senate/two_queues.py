"""Greedy with two queues

Each senator bans the rival whose turn comes soonest. With a queue of turn times for
each party, there is no search for that rival: compare the two fronts. The earlier bans
the later, and goes to the back with a time one round on.

    "DRRD"       Radiant   Dire
                 1 2       0 3
    0 bans 1     2         3 4
    2 bans 3     6         4
    4 bans 6               8

Time O(n), for n senators: each step bans one.
Space O(n): the two queues.
"""

from collections import deque


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        radiant = deque(i for i, party in enumerate(senate) if party == "R")
        dire = deque(i for i, party in enumerate(senate) if party == "D")
        while radiant and dire:
            r, d = radiant.popleft(), dire.popleft()
            if r < d:
                radiant.append(r + len(senate))
            else:
                dire.append(d + len(senate))
        return "Radiant" if radiant else "Dire"
