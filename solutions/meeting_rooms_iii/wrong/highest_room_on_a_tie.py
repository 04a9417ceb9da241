"""Your answers match code that names the highest of the rooms that held the most
meetings. Which does the statement ask for in a tie?
"""


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free_at, held = [0] * n, [0] * n
        for start, end in sorted(meetings):
            begins = max(start, min(free_at))
            room = next(r for r in range(n) if free_at[r] <= begins)
            free_at[room] = begins + end - start
            held[room] += 1
        return max(range(n), key=lambda room: (held[room], room))
