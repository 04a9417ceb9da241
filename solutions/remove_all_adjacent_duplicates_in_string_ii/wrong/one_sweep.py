"""Your answers match code that deletes only from the runs that s has at the start.
What can happen when a gap closes up?
"""

from itertools import groupby


class Solution:
    def removeDuplicates(self, s: str, k: int) -> str:
        return "".join(letter * (len(list(run)) % k) for letter, run in groupby(s))
