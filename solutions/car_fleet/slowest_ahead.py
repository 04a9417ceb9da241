"""Sort, then a running maximum

The stack of arrival times is never popped, and only its top and its height are read. So
two variables can replace it: the latest arrival among the cars ahead, and a count.
Going from the finish backwards, each car that would arrive later than all those ahead
leads one more fleet.

Time O(n log n), for n cars: the sort, and then one pass.
Space O(n): the sorted cars.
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
