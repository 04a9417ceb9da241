"""Your answers match code that writes a count after every run. Which runs should have
none?
"""

from itertools import groupby


class Solution:
    def compress(self, chars: list[str]) -> int:
        packed = []
        for character, run in groupby(chars):
            length = len(list(run))
            packed.append(character)
            packed.extend(str(length))
        chars[:] = packed
        return len(packed)
