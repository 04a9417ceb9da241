"""Your answers match code that puts each stick on the first side with room, and never
moves it. With sides of 10, can the 5 and the 4 of 5, 4, 3, 3, 3, 2 share one?
"""


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        length, sides = sum(matchsticks) // 4, [0] * 4
        for stick in sorted(matchsticks, reverse=True):
            side = next((at for at in range(4) if sides[at] + stick <= length), None)
            if side is None:
                return False
            sides[side] += stick
        return True
