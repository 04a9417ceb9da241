"""Two pointers

Start with the widest tank, with left and right at the two ends, and look at its lower
wall. Any other partner for that wall is nearer, and cannot raise the water above its
top. So this was its best tank, and the wall can be dropped without trying the rest of
its pairs. If the two are equal, that holds for both, so drop either.

Repeat on the walls that are left. No dropped wall is part of a tank better than most,
so when the pointers meet, most is the answer.

    2  7  9  1  6  3
    L              R    2 * 5 = 10, drop the 2
       L           R    3 * 4 = 12, drop the 3
       L        R       6 * 3 = 18, drop the 6, and so on

Time O(n), for n walls: each step drops one.
Space O(1): it keeps two pointers and the best so far.
"""


class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        most = 0
        while left < right:
            level = min(height[left], height[right])
            most = max(most, level * (right - left))
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return most
