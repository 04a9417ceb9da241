"""Your answers match code that packs the counts into one number, and so takes two
different subsets for the same. What happens when a count outgrows its bits?
"""


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        found: dict[int, list[int]] = {0: []}
        for value in nums:
            for key, subset in list(found.items()):
                found[key + (1 << 3 * (value + 10))] = [*subset, value]
        return list(found.values())
