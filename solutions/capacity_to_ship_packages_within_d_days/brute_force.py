"""Try each capacity

For one capacity, load the packages in order, and start a new day only when the next one
does not fit. Holding a package back never helps, so that takes the fewest days. Begin
at the heaviest package, which must fit, and go up by 1 until the days suffice. Each
pass rules out a single capacity.

Time O(n * s), for n packages of total weight s: up to s passes.
Space O(1): it keeps a few numbers.
"""


class Solution:
    def shipWithinDays(self, weights: list[int], days: int) -> int:
        def days_needed(capacity: int) -> int:
            needed, load = 1, 0
            for weight in weights:
                if load + weight > capacity:
                    needed, load = needed + 1, 0
                load += weight
            return needed

        capacity = max(weights)
        while days_needed(capacity) > days:
            capacity += 1
        return capacity
