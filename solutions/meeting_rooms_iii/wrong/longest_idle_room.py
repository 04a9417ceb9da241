"""Your answers match code that gives a meeting the room that came free first. When two
rooms are both free, which one do the rules name?
"""


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free_at, held = [0] * n, [0] * n
        for start, end in sorted(meetings):
            room = free_at.index(min(free_at))
            free_at[room] = max(start, free_at[room]) + end - start
            held[room] += 1
        return held.index(max(held))
