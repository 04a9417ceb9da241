"""Sort, and scan the rooms

There is no need to tick. A meeting begins when it is due, or when the first room comes
free if that is later, and you can go straight to that time. Then scan for the lowest
room that is free by it. Taking the meetings in order of start serves those that wait in
the right order.

Time O(m log m + m · n), for m meetings and n rooms: a sort, and two scans for each
meeting.
Space O(m + n): the sorted meetings and the rooms.
"""


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free_at, held = [0] * n, [0] * n
        for start, end in sorted(meetings):
            begins = max(start, min(free_at))
            room = next(r for r in range(n) if free_at[r] <= begins)
            free_at[room] = begins + end - start
            held[room] += 1
        return held.index(max(held))
