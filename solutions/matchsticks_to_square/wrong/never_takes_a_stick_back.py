"""Your answers match code that leaves a stick on a side after that try has failed. How
long is that side when you try the stick on the next?
"""


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        length, sides = sum(matchsticks) // 4, [0] * 4
        matchsticks.sort(reverse=True)

        def place(index: int) -> bool:
            if index == len(matchsticks):
                return True
            for side in range(4):
                if sides[side] + matchsticks[index] <= length:
                    sides[side] += matchsticks[index]
                    if place(index + 1):
                        return True
            return False

        return place(0)
