"""Your answers match code that stops before it has read column 0.
What if a row is all 1s?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    class BinaryMatrix:
        def get(self, row: int, col: int) -> int: ...
        def dimensions(self) -> list[int]: ...


class Solution:
    def leftMostColumnWithOne(self, binaryMatrix: BinaryMatrix) -> int:
        rows, cols = binaryMatrix.dimensions()
        row, col = 0, cols - 1
        while row < rows and col > 0:
            if binaryMatrix.get(row, col):
                col -= 1
            else:
                row += 1
        return col + 1 if col < cols - 1 else -1
