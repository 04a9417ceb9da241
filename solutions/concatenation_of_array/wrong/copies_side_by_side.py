"""Your answers match code that puts the two copies of each item next to each other.
How far apart should they be?
"""


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        return [value for value in nums for _ in range(2)]
