"""Your answers match code that writes over values of nums1 before it has read them.
When a value of nums2 goes first, what happens to the one whose place it takes?
"""


class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        first = nums1
        i = j = 0
        for write in range(m + n):
            if j == n or (i < m and first[i] <= nums2[j]):
                nums1[write] = first[i]
                i += 1
            else:
                nums1[write] = nums2[j]
                j += 1
