"""Sweep until nothing changes

Start with an area of just the clicked cell. Sweep the picture, and add each cell of the
old color that touches the area. When a whole sweep adds nothing, the area is complete,
so paint it. The waste is in reading cells far from where the area last grew.

Time O(n²), for n cells: a sweep reads them all, and may add only one.
Space O(n): the set of cells in the area.
"""


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        area, size = {(sr, sc)}, 0
        while len(area) > size:
            size = len(area)
            for r, line in enumerate(image):
                for c, value in enumerate(line):
                    beside = {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
                    if value == image[sr][sc] and beside & area:
                        area.add((r, c))
        for r, c in area:
            image[r][c] = color
        return image
