"""Backtracking with swaps

Fill the row from the left, but let nums itself remember what is used, instead of a
second list and flags. The items before place are the row so far, and those from place
on are still free. To choose a free item, swap it into place, and then fill the places
after it.

Swap it back afterwards. Each call then leaves nums as it found it, so the loop offers
every free item exactly once. When place reaches the end, keep a copy of nums.

    place = 1:    [1 | 2, 3]    ->    [1, 2 | 3]    and    [1, 3 | 2]

Time O(n! · n), for n items: there are n! rows, and each takes n steps to copy.
Space O(n): only the call stack. The answer is not counted.
"""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        rows: list[list[int]] = []

        def fill(place: int) -> None:
            if place == len(nums):
                rows.append(nums.copy())
            for other in range(place, len(nums)):
                nums[place], nums[other] = nums[other], nums[place]
                fill(place + 1)
                nums[place], nums[other] = nums[other], nums[place]

        fill(0)
        return rows
