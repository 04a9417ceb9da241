"""Your answers match code that goes left whenever the two items that it compares are
equally far from x. What if they are equal, and both below x?
"""


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        low, high = 0, len(arr) - k
        while low < high:
            start = (low + high) // 2
            if abs(x - arr[start]) > abs(arr[start + k] - x):
                low = start + 1
            else:
                high = start
        return arr[low : low + k]
