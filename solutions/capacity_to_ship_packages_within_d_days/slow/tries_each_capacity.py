"""It makes a pass over the packages for each of millions of capacities."""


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
