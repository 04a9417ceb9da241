"""Your answers match code that returns the right length, but leaves the caller's list
as it was. Does assigning to the name chars change that list?
"""

from itertools import groupby


class Solution:
    def compress(self, chars: list[str]) -> int:
        packed = []
        for character, run in groupby(chars):
            length = len(list(run))
            packed.append(character)
            if length > 1:
                packed.extend(str(length))
        chars = packed
        return len(packed)
