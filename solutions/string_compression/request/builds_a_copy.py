"""This passes, but it makes a long second list or string, and the statement asks for
constant extra space. Once you have read a run, which items of chars are free to be
written on?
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
        chars[:] = packed
        return len(packed)
