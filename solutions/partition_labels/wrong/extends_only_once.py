"""Your answers match code that stretches a part for the letters in its first span, but
not for those that the stretching brings in. Where can "abacbc" be cut?
"""


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        lengths, start = [], 0
        while start < len(s):
            end = max(map(s.rfind, s[start : s.rfind(s[start]) + 1]))
            lengths.append(end + 1 - start)
            start = end + 1
        return lengths
