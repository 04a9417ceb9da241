"""Your answers match code that finds the right pair, but lists it backwards.
Which of your two positions was met first?
"""


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        position_of: dict[int, int] = {}
        for position, value in enumerate(numbers, 1):
            if target - value in position_of:
                return [position, position_of[target - value]]
            position_of[value] = position
        return []
