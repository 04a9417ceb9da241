"""Depth-first search

Paint the cell, then do the same from its four neighbours, stopping at the edge and at
any other color. So only the area and its rim are ever read.

A painted cell no longer has the old color, so the paint itself marks where you have
been. That fails if the two colors are equal, but then there is nothing to do.

Time O(n), for n cells: each is painted at most once, and then makes four calls.
Space O(n): the calls can nest as deep as the area is large.
"""


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        rows, cols = len(image), len(image[0])
        old = image[sr][sc]

        def paint(r: int, c: int) -> None:
            if 0 <= r < rows and 0 <= c < cols and image[r][c] == old:
                image[r][c] = color
                paint(r + 1, c)
                paint(r - 1, c)
                paint(r, c + 1)
                paint(r, c - 1)

        if old != color:
            paint(sr, sc)
        return image
