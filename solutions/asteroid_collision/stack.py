"""Stack of survivors

Keep the survivors among the asteroids read so far. They are at peace with each other,
so only the new one can cause a collision, and only with the top. It first destroys the
smaller ones that fly towards it. Then it either has nothing in its way and joins the
stack, or ties with the top, or loses to it.

    asteroid     9    2      4        -6    3
    survivors    9    9 2    9 2 4    9     9 3

Time O(n), for n asteroids: each is pushed at most once and popped at most once.
Space O(n): the stack, which becomes the answer.
"""


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors: list[int] = []
        for asteroid in asteroids:
            while survivors and 0 < survivors[-1] < -asteroid:
                survivors.pop()
            if asteroid > 0 or not survivors or survivors[-1] < 0:
                survivors.append(asteroid)
            elif survivors[-1] == -asteroid:
                survivors.pop()
        return survivors
