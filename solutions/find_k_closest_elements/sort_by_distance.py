"""Sort by distance

Rank all the items as the statement does: by their distance from x, and then by value.
The first k are the chosen ones, and a second sort puts them back in order of value.
This would work on any list, so it gains nothing from arr being sorted.

Time O(n log n), for n items: the first sort.
Space O(n): the sorted copy.
"""


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        ranked = sorted(arr, key=lambda value: (abs(value - x), value))
        return sorted(ranked[:k])
