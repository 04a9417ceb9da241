"""Your answers match code that counts one day too few.
How many days does it report when everything fits at once?
"""


class Solution:
    def shipWithinDays(self, weights: list[int], days: int) -> int:
        def days_needed(capacity: int) -> int:
            needed, load = 0, 0
            for weight in weights:
                if load + weight > capacity:
                    needed, load = needed + 1, 0
                load += weight
            return needed

        low, high = max(weights), sum(weights)
        while low < high:
            middle = (low + high) // 2
            if days_needed(middle) <= days:
                high = middle
            else:
                low = middle + 1
        return low
