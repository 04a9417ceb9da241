"""Sort, then a stack of arrival times

Take the cars from the finish backwards, so that all that is ahead of a car is already
settled. Only the fleet just ahead matters, as it is the last of them to arrive. A car
that would finish no later than that fleet catches it, and changes nothing. A car that
would finish later leads a new fleet.

    target 20    start    17    14    8      0
                 time      1     3    2      5
                 fleets    1   1 3  1 3  1 3 5

Floats are safe here: equal fractions divide to the same float, and within these bounds
unequal ones never do.

Time O(n log n), for n cars: the sort, and then one pass.
Space O(n): the sorted cars and the stack.
"""


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets: list[float] = []  # arrival times, the latest on top
        for start, pace in sorted(zip(position, speed), reverse=True):
            time = (target - start) / pace
            if not fleets or time > fleets[-1]:
                fleets.append(time)
        return len(fleets)
