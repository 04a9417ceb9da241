"""Monotonic deque

A heap keeps items that can never matter. Once a later item is at least as large, an
earlier one is not needed, since the later one stays in the window longer. So each new
item drops those from the back of a deque. What remains falls from front to back, and is
in order of age. The front is the maximum, and is the only one that can be too old.

    k = 3    read    values in the deque
              8      8
              2      8 2
              5      8 5       2 is outlasted by 5
              4      5 4       8 has left the window
              1      5 4 1
              6      6

Time O(n), for n items: each enters the deque once and leaves at most once.
Space O(k): the deque holds only items of the window, and the output is not counted.
"""

from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        kept: deque[int] = deque()  # indices, whose values fall
        maximums = []
        for index, value in enumerate(nums):
            while kept and nums[kept[-1]] <= value:
                kept.pop()
            kept.append(index)
            if kept[0] == index - k:
                kept.popleft()
            if index >= k - 1:
                maximums.append(nums[kept[0]])
        return maximums
