"""List concatenation

On lists, + makes a new list with the items of the left one and then those of the right.
nums * 2 gives the same. Python sets aside the room and copies the items, just as the
loop by index does, but in compiled code. It is one short line, and still not one step.

Time O(n), for n items: 2n are copied.
Space O(1): the output is not counted.
"""


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        return nums + nums
