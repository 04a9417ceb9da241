"""Backtracking with a running XOR

Subsets that start alike share the start of their XOR, so there is no need to store them
or to read each again. Decide one item at a time, and pass down running, the XOR of
those taken. When all are decided, running is one subset's total. Each call has its own
copy, so there is nothing to undo.

    0 ─┬─ take 6: 6 ─┬─ take 3: 5
       │             └─ leave:  6
       └─ leave:  0 ─┬─ take 3: 3
                     └─ leave:  0      sum 14

Time O(2ⁿ), for n items: two branches for each.
Space O(n): the call stack.
"""


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        def total(index: int, running: int) -> int:
            if index == len(nums):
                return running
            taken = total(index + 1, running ^ nums[index])
            return taken + total(index + 1, running)

        return total(0, 0)
