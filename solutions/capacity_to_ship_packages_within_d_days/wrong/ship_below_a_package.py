"""Your answers match code that accepts a ship too small for the heaviest package.
What does your count of days do with a package that fits on no day?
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

        low, high = 1, sum(weights)
        while low < high:
            middle = (low + high) // 2
            if days_needed(middle) <= days:
                high = middle
            else:
                low = middle + 1
        return low
