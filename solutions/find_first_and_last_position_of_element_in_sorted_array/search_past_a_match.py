"""Keep searching after a match

Run the usual binary search, but do not stop at a match. Note it, and go on in the left
half if you want the first copy, or in the right half if you want the last. Any later
match is nearer to that end, so the one noted last is the answer.

Time O(log n), for n items: each of two searches halves its range at every step.
Space O(1): a few indices.
"""


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        def find(wants_first: bool) -> int:
            found = -1
            low, high = 0, len(nums) - 1
            while low <= high:
                middle = (low + high) // 2
                is_match = nums[middle] == target
                if is_match:
                    found = middle
                if nums[middle] > target or (is_match and wants_first):
                    high = middle - 1
                else:
                    low = middle + 1
            return found

        return [find(wants_first=True), find(wants_first=False)]
