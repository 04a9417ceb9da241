"""Your answers match code that does not count the moves that build the first item.
What height does it start from?
"""

from itertools import pairwise


class Solution:
    def minNumberOperations(self, target: list[int]) -> int:
        return sum(max(0, height - previous) for previous, height in pairwise(target))
