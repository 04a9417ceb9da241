"""Your answers match code that lets an asteroid destroy at most one smaller one. What does
the winner meet next?
"""


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors: list[int] = []
        for asteroid in asteroids:
            if survivors and 0 < survivors[-1] < -asteroid:
                survivors.pop()
            if asteroid > 0 or not survivors or survivors[-1] < -asteroid:
                survivors.append(asteroid)
            elif survivors[-1] == -asteroid:
                survivors.pop()
        return survivors
