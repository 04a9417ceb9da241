"""Your answers match code that answers from the first row that has a 1.
Can a later row have its first 1 further left?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    class BinaryMatrix:
        def get(self, row: int, col: int) -> int: ...
        def dimensions(self) -> list[int]: ...


class Solution:
    def leftMostColumnWithOne(self, binaryMatrix: BinaryMatrix) -> int:
        rows, cols = binaryMatrix.dimensions()
        for row in range(rows):
            low, high = 0, cols
            while low < high:
                middle = (low + high) // 2
                if binaryMatrix.get(row, middle):
                    high = middle
                else:
                    low = middle + 1
            if low < cols:
                return low
        return -1
