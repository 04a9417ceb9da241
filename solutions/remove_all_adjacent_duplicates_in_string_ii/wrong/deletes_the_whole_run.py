"""Your answers match code that deletes all of a run that has k letters or more.
How many letters does one deletion take?
"""

from itertools import groupby


class Solution:
    def removeDuplicates(self, s: str, k: int) -> str:
        runs: list[tuple[str, int]] = []
        for letter, run in groupby(s):
            count = len(list(run))
            if runs and runs[-1][0] == letter:
                count += runs.pop()[1]
            if count < k:
                runs.append((letter, count))
        return "".join(letter * count for letter, count in runs)
