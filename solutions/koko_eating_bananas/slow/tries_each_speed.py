"""It makes a pass over the piles for each of up to a billion speeds."""


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        speed = 1
        while sum((pile + speed - 1) // speed for pile in piles) > h:
            speed += 1
        return speed
