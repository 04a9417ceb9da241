"""Extra array

Each item can go straight to its final place. The one at index i ends at i + k, wrapping
round at the end, which is (i + k) % n. Writing it there would destroy an item that has
not moved yet, so read from a copy.

Time O(n), for n items: each is moved once.
Space O(n): the copy.
"""


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        for i, value in enumerate(nums[:]):
            nums[(i + k) % len(nums)] = value
