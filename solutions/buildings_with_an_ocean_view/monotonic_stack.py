"""Monotonic stack

Add the buildings from the left, and keep those that nothing blocks yet. Their heights
fall strictly, so the ones that a new building blocks are all on top of the stack. Pop
those for good, and push the new one. What is left at the end is the answer, already in
order. This works even if the heights arrive one at a time.

    heights 9 5 3 7 2    on the stack:  9 5 3,  then 9 7,  then 9 7 2

Time O(n), for n buildings: each is pushed once and popped at most once.
Space O(n): the stack may hold many that are blocked later.
"""


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        unblocked: list[int] = []
        for index, height in enumerate(heights):
            while unblocked and heights[unblocked[-1]] <= height:
                unblocked.pop()
            unblocked.append(index)
        return unblocked
