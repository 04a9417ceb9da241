"""Your answers match code that forgets the unused bans when a round ends. Whom can the
last senator in the row ban?
"""


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        for _ in range(20):
            pending, kept = {"R": 0, "D": 0}, ""
            for party in senate:
                if pending[party]:
                    pending[party] -= 1
                else:
                    pending["D" if party == "R" else "R"] += 1
                    kept += party
            senate = kept
        return "Radiant" if senate[0] == "R" else "Dire"
