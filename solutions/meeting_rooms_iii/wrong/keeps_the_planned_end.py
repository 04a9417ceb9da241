"""Your answers match code that ends a meeting at its planned time, even after a wait.
If [2, 5] gets a room at 4, when does it finish?
"""


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free_at, held = [0] * n, [0] * n
        for start, end in sorted(meetings):
            begins = max(start, min(free_at))
            room = next(r for r in range(n) if free_at[r] <= begins)
            free_at[room] = end
            held[room] += 1
        return held.index(max(held))
