"""Your answers match code that lets the asteroid that flies left win a tie. What should
remain of [4, -4]?
"""


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors: list[int] = []
        for asteroid in asteroids:
            while survivors and 0 < survivors[-1] <= -asteroid:
                survivors.pop()
            if asteroid > 0 or not survivors or survivors[-1] < 0:
                survivors.append(asteroid)
        return survivors
