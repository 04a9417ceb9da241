"""Try each speed

At a given speed, a pile takes its size divided by the speed, rounded up, as a started
hour is used up. Try the speeds from 1 upwards, and return the first whose total fits in
h hours. Each pass over the piles rules out only one speed.

Time O(n * m), for n piles of at most m bananas: up to m passes.
Space O(1): it keeps a speed and a sum.
"""


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        speed = 1
        while sum((pile + speed - 1) // speed for pile in piles) > h:
            speed += 1
        return speed
