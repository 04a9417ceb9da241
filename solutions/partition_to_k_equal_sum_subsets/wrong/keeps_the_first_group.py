"""Your answers match code that keeps the first group that it finds with the right sum.
Could that group have taken items that the others cannot do without?
"""


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        share, extra = divmod(sum(nums), k)

        def without_a_group(items: list[int], need: int) -> list[int] | None:
            if need == 0:
                return items
            for at, item in enumerate(items):
                if (
                    item <= need
                    and (rest := without_a_group(items[at + 1 :], need - item)) is not None
                ):
                    return items[:at] + rest
            return None

        left: list[int] | None = sorted(nums, reverse=True)
        while left:
            left = without_a_group(left, share)
        return extra == 0 and left is not None
