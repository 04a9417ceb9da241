"""Your answers match code that joins a car to any slower fleet ahead. Is there always
enough road left to catch it?
"""


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets, slowest = 0, 10**7
        for _, pace in sorted(zip(position, speed), reverse=True):
            if pace <= slowest:
                fleets += 1
                slowest = pace
        return fleets
