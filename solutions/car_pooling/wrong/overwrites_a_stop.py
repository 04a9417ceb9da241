"""Your answers match code that keeps only one change for each place on the road.
What if two trips start or end at the same kilometre?
"""

from itertools import accumulate


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        changes = [0] * (max(end for _, _, end in trips) + 1)
        for people, start, end in trips:
            changes[start] = people
            changes[end] = -people
        return max(accumulate(changes)) <= capacity
