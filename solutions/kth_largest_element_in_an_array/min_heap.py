"""Min-heap of size k

Keep only the k largest numbers read so far, in a min-heap, so that the weakest of them
is on top. A new number that beats the top takes its place. Any other has k numbers at
least as large, and can be forgotten. At the end the top is the smallest of the k
largest, which is the answer.

    k = 3   read      kept
            7 15 -2   -2 7 15
            11        7 11 15     11 beats -2
            4         7 11 15     4 does not beat 7: the answer is 7

Time O(n log k), for the k-th largest of n numbers: at most one heap operation each.
Space O(k): for the heap.
"""

from heapq import heapify, heapreplace


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        largest = nums[:k]
        heapify(largest)
        for index in range(k, len(nums)):
            if nums[index] > largest[0]:
                heapreplace(largest, nums[index])
        return largest[0]
