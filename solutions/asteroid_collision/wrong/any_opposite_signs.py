"""Your answers match code that crashes any two neighbours with opposite signs. Which way
does each of [-4, 4] fly?
"""


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors: list[int] = []
        for asteroid in asteroids:
            while survivors and survivors[-1] * asteroid < 0 and abs(survivors[-1]) < abs(asteroid):
                survivors.pop()
            if not survivors or survivors[-1] * asteroid > 0:
                survivors.append(asteroid)
            elif survivors[-1] == -asteroid:
                survivors.pop()
        return survivors
