"""Your answers match code that discards at most one outdated maximum at each step. Might
the next largest have left the stretch as well?
"""

from heapq import heappop, heappush


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        heap: list[tuple[int, int]] = []
        maximums = []
        for index, value in enumerate(nums):
            heappush(heap, (-value, index))
            if heap[0][1] <= index - k:
                heappop(heap)
            if index >= k - 1:
                maximums.append(-heap[0][0])
        return maximums
