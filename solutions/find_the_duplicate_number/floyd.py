"""Floyd's cycle detection

Read each item as a link: index i leads to index nums[i]. No item is 0, so a
walk from 0 never returns there, but it must run into a loop. The entrance is
reached both from outside the loop and from inside, so two items hold that
index: it is the repeated value.

    nums = [2, 5, 4, 1, 3, 4]

    0 → 2 → 4 → 3 → 1 → 5
            ↑           │
            └───────────┘

A fast pointer gains one step a round on a slow one, so they meet in the loop.
It has gone twice as far to the same place, so slow has gone a whole number of
laps. Start a third pointer from 0, at the speed of slow. The two stay whole
laps apart, and so they meet as soon as it reaches the entrance.

Time O(n), for n + 1 items: each phase takes at most about n rounds.
Space O(1): three indices.
"""


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        from_start = 0
        while from_start != slow:
            from_start, slow = nums[from_start], nums[slow]
        return slow
