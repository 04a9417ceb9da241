"""Run the clock

Play the rules out one moment at a time. Take the meetings in the order in which they
are due, and for each, move the clock on until it is due and some room is free. Then
give it the lowest such room. Nearly all the ticks are spent waiting, with nothing to
do.

Time O((t + m) · n + m log m), for n rooms, m meetings and a last start at time t: each
tick looks at every room.
Space O(m + n): the sorted meetings and the rooms.
"""


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free_at, held = [0] * n, [0] * n
        clock = 0
        for start, end in sorted(meetings):
            while clock < start or clock < min(free_at):
                clock += 1
            room = next(r for r in range(n) if free_at[r] <= clock)
            free_at[room] = clock + end - start
            held[room] += 1
        return held.index(max(held))
