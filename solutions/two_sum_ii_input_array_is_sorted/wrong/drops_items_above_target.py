"""Your answers match code that rules out every item above the target.
Which pair of [-7, 1, 10] adds up to 3?
"""


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        left, right = 0, len(numbers) - 1
        while right > left and numbers[right] > target:
            right -= 1
        while left < right:
            total = numbers[left] + numbers[right]
            if total == target:
                return [left + 1, right + 1]
            if total < target:
                left += 1
            else:
                right -= 1
        return []
