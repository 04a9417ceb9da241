"""Backtracking: take it or leave it

A subset is one yes or no for each item. Ask about the items from left to right, and
follow both answers. Two different series of answers disagree about some item, so each
subset is reached exactly once.

At index, the list chosen holds the earlier items that got a yes. Add this item and
explore, then take it off and explore again. When no item is left to decide, keep a
copy, since chosen itself goes on changing.

                        []
    8?          [8]            []
    2?     [8, 2]   [8]     [2]   []

Time O(2ⁿ · n), for n items: there are 2ⁿ subsets, and each takes up to n steps to copy.
Space O(n): chosen and the call stack. The answer is not counted.
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def decide(index: int) -> None:
            if index == len(nums):
                found.append(chosen.copy())
                return
            chosen.append(nums[index])
            decide(index + 1)
            chosen.pop()
            decide(index + 1)

        decide(0)
        return found
