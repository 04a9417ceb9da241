"""Your answers match code that ends a part at the last copy of its first letter. In
"abab", where does the second b go?
"""


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        lengths, start = [], 0
        while start < len(s):
            lengths.append(s.rfind(s[start]) + 1 - start)
            start += lengths[-1]
        return lengths
