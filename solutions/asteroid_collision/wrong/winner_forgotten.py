"""Your answers match code that loses an asteroid that flies left behind another that does.
Can those two ever meet?
"""


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors: list[int] = []
        for asteroid in asteroids:
            while survivors and 0 < survivors[-1] < -asteroid:
                survivors.pop()
            if asteroid > 0 or not survivors:
                survivors.append(asteroid)
            elif survivors[-1] == -asteroid:
                survivors.pop()
        return survivors
