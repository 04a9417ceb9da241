"""Divide and conquer

Cut the list in half. The best subarray lies in the left half, lies in the right half,
or crosses the cut. One that crosses is the best suffix of the left half plus the best
prefix of the right, and those two can be chosen apart, where the brute force tries
every pairing of them. So each half reports four sums: its total, its best prefix, its
best suffix and its best subarray. From those, the same four follow for the whole.

Time O(n), for n items: there are 2n - 1 calls, each with constant work.
Space O(log n): halving makes the recursion that deep.
"""


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        def sums(low: int, high: int) -> tuple[int, int, int, int]:
            """The total, best prefix, best suffix and best of low..high."""
            if low == high:
                return nums[low], nums[low], nums[low], nums[low]
            middle = (low + high) // 2
            l_total, l_prefix, l_suffix, l_best = sums(low, middle)
            r_total, r_prefix, r_suffix, r_best = sums(middle + 1, high)
            return (
                l_total + r_total,
                max(l_prefix, l_total + r_prefix),
                max(r_suffix, r_total + l_suffix),
                max(l_best, r_best, l_suffix + r_prefix),
            )

        return sums(0, len(nums) - 1)[3]
