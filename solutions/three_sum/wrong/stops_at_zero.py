"""Your answers match code that expects every triple to have a negative value.
Is there one that has none?
"""


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = set()
        for index, first in enumerate(nums):
            if first >= 0:
                break
            seen = set()
            for third in nums[index + 1 :]:
                if -first - third in seen:
                    triples.add((first, -first - third, third))
                seen.add(third)
        return [list(triple) for triple in triples]
