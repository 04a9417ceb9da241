"""Count each item

Take each item in turn, and count its copies with a scan of the whole list. Keep it if
they fill more than a third, unless it has been kept already. A value that falls short
is counted all over again at each of its copies.

Time O(n²), for n items: a scan for each.
Space O(1): at most two values can win.
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        winners = []
        for value in nums:
            if value not in winners and nums.count(value) > len(nums) // 3:
                winners.append(value)
        return winners
