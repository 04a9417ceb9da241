"""AND every number

Do as the statement says, one number at a time. An AND can only turn ones into zeros, so
you may stop once the result is 0. That does not help when the whole range shares a high
bit, and such a range can hold a billion numbers.

Time O(n), for n numbers in the range: one step for each.
Space O(1): one result.
"""


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        result = left
        for number in range(left + 1, right + 1):
            result &= number
            if result == 0:
                break
        return result
