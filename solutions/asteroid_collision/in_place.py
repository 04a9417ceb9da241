"""The input as the stack

There are never more survivors than asteroids read, so the part of the list that has
been read has room for the stack. Let top be the index of the last survivor, or -1 if
there is none. A push writes just after it, and a pop only lowers it. The collisions are
settled as with a separate stack.

Time O(n), for n asteroids: top rises at most n times, and so falls at most n times.
Space O(1): the input is overwritten and cut short.
"""


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        top = -1
        for asteroid in asteroids:
            while top >= 0 and 0 < asteroids[top] < -asteroid:
                top -= 1
            if asteroid > 0 or top < 0 or asteroids[top] < 0:
                top += 1
                asteroids[top] = asteroid
            elif asteroids[top] == -asteroid:
                top -= 1
        del asteroids[top + 1 :]
        return asteroids
