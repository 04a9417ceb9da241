"""Simulate on a list

The best ban is the rival whose turn comes soonest: any other ban leaves a rival who
acts earlier, and can do at least as much harm. Keep the senators in the order of their
turns. The one at the front removes the first rival in the list, and goes to the back.

Time O(n²), for n senators: each of up to n bans searches and shifts the list.
Space O(n): the list.
"""


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        waiting = list(senate)
        while "R" in waiting and "D" in waiting:
            party = waiting.pop(0)
            waiting.remove("D" if party == "R" else "R")
            waiting.append(party)
        return "Radiant" if "R" in waiting else "Dire"
