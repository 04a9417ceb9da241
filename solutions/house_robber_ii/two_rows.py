"""Two straight rows, bottom-up

The first and last houses are neighbours, so every plan leaves out at least one.
Without either, the ring is a straight row. Solve both rows, and take the better. A
lone house is in neither, so it is answered first.

Along a row, best is the most cash so far, and earlier is the same one house ago. Pass
the next house and keep best, or add its cash to earlier. Nothing older is needed. A
row is given by its indices, since a slice would copy it.

    nums            8  3  4  2  9
    without first      3  4  2  9      4 + 9 = 13
    without last    8  3  4  2         8 + 4 = 12

Time O(n), for n houses: two passes, with one comparison for each house.
Space O(1): a pass keeps two numbers.
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        def best_of(start: int, stop: int) -> int:
            earlier = best = 0
            for house in range(start, stop):
                earlier, best = best, max(best, earlier + nums[house])
            return best

        if len(nums) == 1:
            return nums[0]
        return max(best_of(1, len(nums)), best_of(0, len(nums) - 1))
