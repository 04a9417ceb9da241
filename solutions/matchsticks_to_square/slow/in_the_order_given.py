"""It arranges the short sticks in every way, and each time finds anew that the long
ones do not fit.
"""


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        length, extra = divmod(sum(matchsticks), 4)
        sides = [0] * 4

        def place(index: int) -> bool:
            if index == len(matchsticks):
                return True
            stick = matchsticks[index]
            for side in range(4):
                if sides[side] + stick <= length:
                    sides[side] += stick
                    if place(index + 1):
                        return True
                    sides[side] -= stick
            return False

        return extra == 0 and place(0)
