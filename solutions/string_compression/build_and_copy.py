"""Build it aside, and copy it back

groupby gives the runs in order. Write each one's character into a new list, with the
digits of its length if that is above one, and then copy the list into chars. Reading
and writing cannot get in each other's way, but the second list may be as long as the
first.

Time O(n), for n characters: each is read once.
Space O(n): the second list.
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
