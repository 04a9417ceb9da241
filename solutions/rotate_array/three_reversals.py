"""Three reversals

Whole turns change nothing, so reduce k below the length. The last k items must then
trade places with the rest. Reversing the whole list does that, but leaves both blocks
backwards, so reverse each again. A reversal needs only swaps, and there are no cycles
to count.

    10 20 30 40 50    k = 2
    50 40 30 20 10    all reversed
    40 50 30 20 10    the first k reversed
    40 50 10 20 30    the rest reversed

Time O(n), for n items: each is swapped at most twice.
Space O(1): two indices.
"""


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        def reverse(left: int, right: int) -> None:
            while left < right:
                nums[left], nums[right] = nums[right], nums[left]
                left += 1
                right -= 1

        k %= len(nums)
        reverse(0, len(nums) - 1)
        reverse(0, k - 1)
        reverse(k, len(nums) - 1)
