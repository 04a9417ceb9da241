"""Your answers match code that counts a room as busy at the moment when its meeting
ends. Can [3, 5] follow [1, 3] in the same room?
"""


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free_at, held = [-1] * n, [0] * n
        for start, end in sorted(meetings):
            room = next((r for r in range(n) if free_at[r] < start), free_at.index(min(free_at)))
            free_at[room] = max(start, free_at[room]) + end - start
            held[room] += 1
        return held.index(max(held))
