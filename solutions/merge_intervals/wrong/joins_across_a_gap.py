"""Your answers match code that joins two intervals when one starts 1 after the other ends.
Which point do [3,8] and [9,11] have in common?
"""


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        covered: set[int] = set()
        for start, end in intervals:
            covered.update(range(start, end + 1))
        starts = sorted(point for point in covered if point - 1 not in covered)
        ends = sorted(point for point in covered if point + 1 not in covered)
        return [[start, end] for start, end in zip(starts, ends)]
