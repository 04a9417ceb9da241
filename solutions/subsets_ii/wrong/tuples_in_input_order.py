"""Your answers match code that drops a repeat only if its items come in the
same order. Would your code see that [1, 2] and [2, 1] are one subset?
"""


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        seen: set[tuple[int, ...]] = {()}
        for value in nums:
            seen.update([(*subset, value) for subset in seen])
        return [list(subset) for subset in seen]
