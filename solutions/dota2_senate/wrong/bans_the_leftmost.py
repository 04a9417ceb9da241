"""Your answers match code that always bans the leftmost rival. If that one has had
their turn in this round, who is the greater danger?
"""


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        seats, turn = list(senate), 0
        while "R" in seats and "D" in seats:
            banned = seats.index("D" if seats[turn] == "R" else "R")
            del seats[banned]
            turn = (turn + (banned > turn)) % len(seats)
        return "Radiant" if "R" in seats else "Dire"
