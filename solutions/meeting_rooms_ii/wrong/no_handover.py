"""Your answers match code that still counts a meeting at the moment when it ends.
If one ends and another starts at 6, which do you deal with first?
"""


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        events = [(start, "begin") for start, _ in intervals]
        events += [(end, "end") for _, end in intervals]
        in_use = most = 0
        for _, kind in sorted(events):
            in_use += 1 if kind == "begin" else -1
            most = max(most, in_use)
        return most
