"""It works out the rest of the way afresh for each route to an index, and the routes
multiply at every choice.
"""


class Solution:
    def jump(self, nums: list[int]) -> int:
        def fewest(index: int) -> int:
            if index >= len(nums) - 1:
                return 0
            best = len(nums)
            for landing in range(index + 1, min(index + nums[index] + 1, len(nums))):
                best = min(best, 1 + fewest(landing))
            return best

        return fewest(0)
