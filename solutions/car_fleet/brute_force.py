"""Compare with every car ahead

Work out when each car would finish on an empty road. If some car ahead would take as
long or longer, this one cannot get past it, and ends up behind another car. If all the
cars ahead would finish sooner, nothing holds it up, and it leads a fleet. Each fleet
has one leader, so count the leaders.

Time O(n²), for n cars: each is compared with all the others.
Space O(n): a time for each car.
"""


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        cars = [(at, (target - at) / v) for at, v in zip(position, speed)]
        leaders = 0
        for start, time in cars:
            if all(other < time for at, other in cars if at > start):
                leaders += 1
        return leaders
