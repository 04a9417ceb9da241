"""Prefix and suffix maximums in blocks

Cut the list into blocks of k items. A window is then one whole block, or the end of one
and the start of the next. For each index, head is the maximum from the start of its
block up to it, and tail is the maximum from it to the end of its block. A window's
maximum is the larger of tail at its first index and head at its last.

    k = 3    nums    8 2 5 | 4 1 6
             head    8 8 8 | 4 4 6
             tail    8 5 5 | 6 6 6      2 5 4 gives max(5, 4)

Time O(n), for n items: three passes.
Space O(n): for head and tail.
"""


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        n = len(nums)
        head, tail = nums[:], nums[:]
        for i in range(n):
            if i % k != 0:
                head[i] = max(head[i - 1], nums[i])
        for i in reversed(range(n - 1)):
            if (i + 1) % k != 0:
                tail[i] = max(tail[i + 1], nums[i])
        return [max(tail[i], head[i + k - 1]) for i in range(n - k + 1)]
