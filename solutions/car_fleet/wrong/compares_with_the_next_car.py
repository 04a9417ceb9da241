"""Your answers match code that compares each car with the empty-road time of the car just
ahead. What if that car is itself held up?
"""


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets, latest = 0, 0.0
        for start, pace in sorted(zip(position, speed), reverse=True):
            time = (target - start) / pace
            if time > latest:
                fleets += 1
            latest = time
        return fleets
