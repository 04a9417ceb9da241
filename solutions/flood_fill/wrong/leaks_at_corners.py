"""Your answers match code that lets the paint pass between cells that touch only at a
corner.
Which steps does the statement allow the paint?
"""

from collections import deque
from itertools import product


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
            for row, col in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
                if not (0 <= row < rows and 0 <= col < cols):
                    continue
                if image[row][col] == old:
                    image[row][col] = color
                    queue.append((row, col))
        return image
