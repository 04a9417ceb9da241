"""Your answers match code that keeps two cars apart when they reach the finish together.
What does the statement say of that moment?
"""


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets: list[float] = []
        for start, pace in sorted(zip(position, speed), reverse=True):
            time = (target - start) / pace
            if not fleets or time >= fleets[-1]:
                fleets.append(time)
        return len(fleets)
