"""Binary search for the window's start

Moving a window of k items one place to the right swaps arr[start] for arr[start + k].
It should move when x lies beyond the midpoint of those two. The midpoint never falls as
start rises, so the verdicts run "move, move, stay, stay", and binary search finds the
first "stay". Do not use abs here: two equal items would tie, and hide which side of
them x is on.

    arr 1 4 6 7 10 15    start       0      1      2
    x = 7, k = 3         midpoint    4      7      10.5
                         verdict     move   stay   stay

Time O(log(n - k) + k), for n items: a search among the starts, and the copy.
Space O(1): two indices, and the output is not counted.
"""


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        low, high = 0, len(arr) - k
        while low < high:
            start = (low + high) // 2
            if x - arr[start] > arr[start + k] - x:
                low = start + 1
            else:
                high = start
        return arr[low : low + k]
