"""Your answers match code that finds the digits that the range shares, but returns them
as a small number. In which places did they stand?
"""


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        while left != right:
            left, right = left >> 1, right >> 1
        return left
