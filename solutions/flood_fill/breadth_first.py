"""Breadth-first search

A queue holds the painted cells whose neighbours are still to be tried, so the paint
spreads in rings and nothing recurses. Paint a cell as it joins the queue, not as it
leaves. Otherwise two neighbours can both add it, and the copies multiply from ring to
ring.

Time O(n), for n cells: each joins the queue at most once.
Space O(n): the queue, which holds only the rim of the painted area.
"""

from collections import deque


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        rows, cols = len(image), len(image[0])
        old = image[sr][sc]
        if old == color:
            return image
        image[sr][sc] = color
        queue = deque([(sr, sc)])
        while queue:
            r, c = queue.popleft()
            for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if not (0 <= row < rows and 0 <= col < cols):
                    continue
                if image[row][col] == old:
                    image[row][col] = color
                    queue.append((row, col))
        return image
