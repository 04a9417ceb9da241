"""Two heaps

A meeting needs the lowest free room, or else the room that is done first. A heap keeps
its smallest item on top, and pushes or pops in logarithmic time, so keep one for each
question. free holds room numbers. busy holds (end, room), so that of two rooms that
finish together the lower comes first.

For each meeting in order of start, first move every room that is done over to free. If
there is one, take the lowest. If not, the meeting waits for the top of busy, and its
end moves by the length of that wait. held counts each room's meetings, and the answer
is the first room with the largest count.

    meeting   room   runs            with 2 rooms
    [0, 9]    0      0 to 9
    [1, 4]    1      1 to 4
    [2, 5]    1      4 to 7, after a wait of 2

Time O(m log m + m log n), for m meetings and n rooms: a sort, and a few heap steps for
each meeting on average.
Space O(m + n): the sorted meetings and the heaps.
"""

from heapq import heappop, heappush


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free = list(range(n))  # a sorted list is already a heap
        busy: list[tuple[int, int]] = []
        held = [0] * n
        for start, end in sorted(meetings):
            while busy and busy[0][0] <= start:
                heappush(free, heappop(busy)[1])
            if free:
                begins, room = start, heappop(free)
            else:
                begins, room = heappop(busy)
            heappush(busy, (begins + end - start, room))
            held[room] += 1
        return held.index(max(held))
