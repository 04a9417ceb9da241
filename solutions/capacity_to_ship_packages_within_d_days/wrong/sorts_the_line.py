"""Your answers match code that ships the packages in order of weight.
Which packages may be loaded on the first day?
"""


class Solution:
    def shipWithinDays(self, weights: list[int], days: int) -> int:
        def days_needed(capacity: int) -> int:
            needed, load = 1, 0
            for weight in sorted(weights):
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
