"""Your answers match code that writes a whole count into one item. How many items
should a count of 12 take?
"""

from itertools import groupby


class Solution:
    def compress(self, chars: list[str]) -> int:
        packed = []
        for character, run in groupby(chars):
            length = len(list(run))
            packed.append(character)
            if length > 1:
                packed.append(str(length))
        chars[:] = packed
        return len(packed)
