"""Your answers match code that stops just before right. Which numbers take part when
left is 3 and right is 4?
"""


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        right = max(left, right - 1)
        while right > left:
            right &= right - 1
        return right
