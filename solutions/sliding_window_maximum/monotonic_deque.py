"""Monotonic deque

The window is the last k items read. Once a later item is at least as large, an earlier
one is not needed, since the later one stays in the window longer. Keep the others in a
deque, a list that adds and removes at both ends in O(1). Each new item drops from the
back those that are no larger, and then joins there.

So the values fall from front to back, which is what monotonic means. The front is the
oldest, so only it can have left the window. The deque holds indices in order to tell:
drop the front when it is k behind. From the kth item on, the front is then the window's
maximum.

    k = 3    read    values in the deque    maximum
              8      8
              2      8 2
              5      8 5                    8      2 is outlasted by 5
              4      5 4                    5      8 has left the window
              1      5 4 1                  5
              6      6                      6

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
