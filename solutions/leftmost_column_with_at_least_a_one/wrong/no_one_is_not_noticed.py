"""Your answers match code that gives the number of columns when there is no 1.
What is asked for in that case?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    class BinaryMatrix:
        def get(self, row: int, col: int) -> int: ...
        def dimensions(self) -> list[int]: ...


class Solution:
    def leftMostColumnWithOne(self, binaryMatrix: BinaryMatrix) -> int:
        rows, cols = binaryMatrix.dimensions()
        best = cols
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
