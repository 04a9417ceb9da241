"""Your answers match code that repaints every cell of the old color, wherever it is.
Can the paint get to a cell that other colors cut off from the click?
"""


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        old = image[sr][sc]
        return [[color if value == old else value for value in line] for line in image]
