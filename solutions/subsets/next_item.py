"""Backtracking with a start index

Grow a subset by choosing which item comes next. Allowing any item would build the same
subset in many orders, so allow only the items from start on, which lie to the right of
the last one taken. Each subset is then built in just one order, that of nums.

Every call holds a different subset in chosen, so every call keeps a copy, not only
those at the bottom. This form is the easiest to adapt to equal items, a fixed length or
a target sum.

Time O(2ⁿ · n), for n items: there are 2ⁿ subsets, and each takes up to n steps to copy.
Space O(n): chosen and the call stack. The answer is not counted.
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int) -> None:
            found.append(chosen.copy())
            for index in range(start, len(nums)):
                chosen.append(nums[index])
                extend(index + 1)
                chosen.pop()

        extend(0)
        return found
