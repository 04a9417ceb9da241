"""Bottom-up table

Call a run of kept items, each larger than the last, a rise. Only its last item limits
what may follow, so there is no need to list rises. Let ending_at[i] be the length of
the longest that ends exactly at item i. That is 1 for the item alone, or one more
than the best entry of an earlier, smaller item. Those entries are already final. The
longest rise can end anywhere, so the answer is the largest entry.

    nums        4  9  5  1  6  8  2
    ending_at   1  2  2  1  3  4  2

Time O(n²), for n items: each looks at every earlier one.
Space O(n): the table has a length for each item.
"""


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        ending_at = [1] * len(nums)
        for i, value in enumerate(nums):
            for j in range(i):
                if nums[j] < value and ending_at[j] >= ending_at[i]:
                    ending_at[i] = ending_at[j] + 1
        return max(ending_at)
