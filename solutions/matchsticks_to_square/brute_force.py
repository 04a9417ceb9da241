"""Try each stick on each side

Each side must be a quarter of the total. Take the sticks in the order given, and try
each on every side that has room, taking it off again if the rest cannot be placed. No
side ever goes over, so once all the sticks are placed, the four sides are equal.

Time O(4ⁿ), for n sticks: four choices for each.
Space O(n): the call stack.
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
