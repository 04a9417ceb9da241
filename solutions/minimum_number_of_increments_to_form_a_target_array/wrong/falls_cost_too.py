"""Your answers match code that pays for a fall as well as for a rise.
Does it take a move to end a stretch?
"""

from itertools import pairwise


class Solution:
    def minNumberOperations(self, target: list[int]) -> int:
        return sum(abs(height - previous) for previous, height in pairwise([0, *target]))
