"""Your answers match code that ends a search on the last column without reading it.
Where does your search stop in a row of 0s?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    class BinaryMatrix:
        def get(self, row: int, col: int) -> int: ...
        def dimensions(self) -> list[int]: ...


class Solution:
    def leftMostColumnWithOne(self, binaryMatrix: BinaryMatrix) -> int:
        rows, cols = binaryMatrix.dimensions()
        best = cols - 1
        for row in range(rows):
            low, high = 0, best
            while low < high:
                middle = (low + high) // 2
                if binaryMatrix.get(row, middle):
                    high = middle
                else:
                    low = middle + 1
            best = low
        return best
