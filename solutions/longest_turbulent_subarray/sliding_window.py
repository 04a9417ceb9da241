"""Sliding window

When a step breaks a stretch, it breaks it for every start inside that stretch too, so
none of them needs trying. Move start straight to the break. After a level step, the
window keeps only the current item. After two steps the same way, it keeps the last two
items.

Time O(n), for n items: one pass.
Space O(1): the start and the previous step.
"""


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        best, start, previous = 1, 0, 0
        for end in range(1, len(arr)):
            step = arr[end] - arr[end - 1]
            if step == 0:
                start = end
            elif step * previous > 0:
                start = end - 1
            previous = step
            best = max(best, end - start + 1)
        return best
