"""It scans the whole list again at every copy of a value that falls short."""


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        winners = []
        for value in nums:
            copies = sum(other == value for other in nums)
            if copies > len(nums) // 3 and value not in winners:
                winners.append(value)
        return winners
