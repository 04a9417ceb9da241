"""Count at every pickup

The load rises only where a group gets in, so those are the only places to check. At
each, add up the trips that have started and not yet ended. A trip that ends at that
very place does not count. Each count starts from nothing, though it differs little from
the last.

Time O(n²), for n trips: each pickup looks at them all.
Space O(1): it keeps one sum.
"""


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        for _, place, _ in trips:
            load = sum(n for n, start, end in trips if start <= place < end)
            if load > capacity:
                return False
        return True
