"""Your answers match code that gives the win to the larger party, and a tie to whoever
is first. In "RRDDD", how many of Dire ever get a turn?
"""


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        lead = senate.count("R") - senate.count("D")
        return "Radiant" if lead > 0 or (lead == 0 and senate[0] == "R") else "Dire"
