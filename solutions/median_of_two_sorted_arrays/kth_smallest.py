"""K-th smallest by discarding halves

Merge in leaps. To find the k-th smallest number, look at the next k // 2 items of each
list, or as many as it has left. Take the block that ends on the smaller number. Fewer
than k numbers can come up to and including its end, so the whole block is before the
k-th. Skip it, and lower k by its length. i and j mark how much of each list has been
skipped.

Time O(log(m + n)), for lengths m and n: each step about halves k, or uses up a list.
Space O(1): it keeps a few indices.
"""


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        def kth(k: int) -> int:
            i = j = 0
            while i < len(nums1) and j < len(nums2):
                if k == 1:
                    return min(nums1[i], nums2[j])
                leap1 = min(k // 2, len(nums1) - i)
                leap2 = min(k // 2, len(nums2) - j)
                if nums1[i + leap1 - 1] <= nums2[j + leap2 - 1]:
                    i, k = i + leap1, k - leap1
                else:
                    j, k = j + leap2, k - leap2
            return nums1[i + k - 1] if i < len(nums1) else nums2[j + k - 1]

        total = len(nums1) + len(nums2)
        return (kth((total + 1) // 2) + kth(total // 2 + 1)) / 2
