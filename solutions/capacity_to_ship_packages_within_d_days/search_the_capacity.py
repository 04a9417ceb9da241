"""Binary search on the answer

To test a capacity, fill each day as far as it goes, which takes the fewest days. A
larger ship never needs more days, so the capacities are too small up to some point and
enough from there on. Halve the range to find that point. It is at least the heaviest
package, and at most the total, which ships everything in one day.

    weights 4 7 2 6 3, in 2 days
    capacity   loads               days
    14         4 7 2 | 6 3         2     enough
    10         4 | 7 2 | 6 3       3     too small
    12, 11     4 7 | 2 6 3         2     enough: the answer is 11

Time O(n log s), for n packages of total weight s: one pass for each halving.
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

        low, high = max(weights), sum(weights)
        while low < high:
            middle = (low + high) // 2
            if days_needed(middle) <= days:
                high = middle
            else:
                low = middle + 1
        return low
