"""Your answers match code that puts the numbers in reverse dictionary order. Which
should go first, 52 or 5?
"""


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        best = "".join(sorted(map(str, nums), reverse=True))
        return "0" if best[0] == "0" else best
