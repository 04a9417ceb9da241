"""Your answers match code that gives one position twice when the two values are equal.
Where does your search for the partner begin?
"""

from bisect import bisect_left


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for i, value in enumerate(numbers):
            j = bisect_left(numbers, target - value)
            if j < len(numbers) and numbers[j] == target - value:
                return [i + 1, j + 1]
        return []
