"""Merge intervals

No cut can fall between a letter's first copy and its last, so each letter is an
interval. Intervals that overlap must share a part. Sort them by start and merge them,
and each merged interval is one part. The string is read once for each kind of letter,
and not once for each cut.

Time O(n · k), for n letters of k ≤ 26 kinds: two searches for each kind.
Space O(k): the intervals.
"""


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        spans = sorted((s.find(letter), s.rfind(letter)) for letter in set(s))
        parts: list[list[int]] = []
        for first, last in spans:
            if parts and first < parts[-1][1]:
                parts[-1][1] = max(parts[-1][1], last)
            else:
                parts.append([first, last])
        return [last - first + 1 for first, last in parts]
