"""Your answers match code that keeps repainting cells when the new color is the old
one.
What tells your search that it has been to a cell before?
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

        paint(sr, sc)
        return image
