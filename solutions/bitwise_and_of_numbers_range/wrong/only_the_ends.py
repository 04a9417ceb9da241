"""Your answers match code that combines only left and right. What does 10 do to the
last bit that 9 and 13 share?
"""


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        return left & right
