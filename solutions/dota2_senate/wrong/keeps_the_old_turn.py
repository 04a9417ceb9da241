"""Your answers match code that sends a senator to the back of the queue with their old
index. Who should act first: they, or a rival who is still waiting in this round?
"""

from collections import deque


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        radiant = deque(i for i, party in enumerate(senate) if party == "R")
        dire = deque(i for i, party in enumerate(senate) if party == "D")
        while radiant and dire:
            r, d = radiant.popleft(), dire.popleft()
            (radiant if r < d else dire).append(min(r, d))
        return "Radiant" if radiant else "Dire"
