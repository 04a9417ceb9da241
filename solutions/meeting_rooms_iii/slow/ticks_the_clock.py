"""It goes through every moment of every wait, and the waits can add up to billions."""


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
