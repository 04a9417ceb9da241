"""Your answers match code that rounds arrival times down to whole hours. Do cars that need
3.2 and 3.9 hours have to meet?
"""


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets: list[float] = []
        for start, pace in sorted(zip(position, speed), reverse=True):
            time = (target - start) // pace
            if not fleets or time > fleets[-1]:
                fleets.append(time)
        return len(fleets)
