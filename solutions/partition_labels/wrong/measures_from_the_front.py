"""Your answers match code that measures every part from the front of s. Where does the
second part begin?
"""


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        return [cut for cut in range(1, len(s) + 1) if set(s[:cut]).isdisjoint(s[cut:])]
