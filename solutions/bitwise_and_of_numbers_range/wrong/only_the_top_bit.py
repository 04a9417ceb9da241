"""Your answers match code that keeps at most the highest bit. How many digits do 12 and
13 share?
"""


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        if left == right:
            return left
        if left.bit_length() != right.bit_length():
            return 0
        return 1 << (left.bit_length() - 1)
