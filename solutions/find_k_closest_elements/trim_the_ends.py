"""Shrink a window from both ends

Along a sorted list, the distance from x falls and then rises. So the worst item of any
stretch is at one of its ends. Start with the whole list, and drop the worse end until k
items are left. On a tie, drop the right end, which is the larger. What remains is
already in order.

    x = 7, k = 3    1 4 6 7 10 15     15 is 8 away, and 1 only 6
                    1 4 6 7 10        1 goes
                      4 6 7 10        a tie, so 10 goes
                      4 6 7

Time O(n), for n items: n - k are dropped, and k are copied.
Space O(1): two indices, and the output is not counted.
"""


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        left, right = 0, len(arr) - 1
        while right - left + 1 > k:
            if abs(arr[left] - x) > abs(arr[right] - x):
                left += 1
            else:
                right -= 1
        return arr[left : right + 1]
