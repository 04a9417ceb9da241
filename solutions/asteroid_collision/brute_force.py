"""Simulate one collision at a time

Two neighbours meet exactly when the left one flies right and the right one flies left.
Find such a pair, remove whichever is destroyed, and search again. All fly equally fast,
so the order in which pairs are settled makes no difference. Each search goes over
asteroids already known to be at peace.

Time O(n²), for n asteroids: up to n collisions, each with a search and a shift.
Space O(1): the list is changed in place.
"""


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        at = 0
        while at + 1 < len(asteroids):
            left, right = asteroids[at], asteroids[at + 1]
            if left > 0 > right:
                if left >= -right:
                    del asteroids[at + 1]
                if left <= -right:
                    del asteroids[at]
                at = 0
            else:
                at += 1
        return asteroids
