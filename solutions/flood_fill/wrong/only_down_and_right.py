"""Your answers match code that spreads the paint only down and to the right.
What if the click is at the bottom right of its area?
"""


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        rows, cols = len(image), len(image[0])
        old = image[sr][sc]

        def paint(r: int, c: int) -> None:
            if 0 <= r < rows and 0 <= c < cols and image[r][c] == old:
                image[r][c] = color
                paint(r + 1, c)
                paint(r, c + 1)

        if old != color:
            paint(sr, sc)
        return image
