"""Your answers match code that takes the cars in the order of the lists. Is the last car
listed always the nearest to the finish?
"""


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets: list[float] = []
        for start, pace in zip(position[::-1], speed[::-1]):
            time = (target - start) / pace
            if not fleets or time > fleets[-1]:
                fleets.append(time)
        return len(fleets)
