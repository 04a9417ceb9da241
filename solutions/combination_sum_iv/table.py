"""Bottom-up table

Let ways[total] count the sequences that add up to total. ways[0] is 1, for the empty
sequence. Any other ends in exactly one item, value, and before that comes any sequence
for total - value. So add up ways[total - value] over the items that fit. Going upwards
has those ready, and the answer is ways[target].

    items 2, 3, 5    total   0  1  2  3  4  5  6  7
                     ways    1  0  1  1  1  3  2  5
    ways[7] = ways[5] + ways[4] + ways[2] = 3 + 1 + 1

Time O(t · n), for a target t and n items: each total tries each item.
Space O(t): a count for each total.
"""


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for total in range(1, target + 1):
            for value in nums:
                if value <= total:
                    ways[total] += ways[total - value]
        return ways[target]
