"""Your answers match code that writes out one letter for each run that is left.
What should become of a run that is too short to delete?
"""


class Solution:
    def removeDuplicates(self, s: str, k: int) -> str:
        runs: list[tuple[str, int]] = []
        for letter in s:
            count = 1
            if runs and runs[-1][0] == letter:
                count += runs.pop()[1]
            if count < k:
                runs.append((letter, count))
        return "".join(letter for letter, _ in runs)
