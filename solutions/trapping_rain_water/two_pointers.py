"""Two pointers

Above a bar, the water's level is the lower of the tallest bars on its two sides,
counting the bar itself. So the higher one need not be known exactly. Walk the indices
left and right inward from the ends. left_wall and right_wall are the tallest bars that
each has met.

If left_wall is the lower, then the bar at left has a wall at least that high somewhere
to its right. The unseen bars could only raise that one, so the level there is
left_wall. Add left_wall - height[left] to the water, and move left on. The other side
is the mirror image.

    3  0  1  4  1  2    walls   water      L is left, R is right
    L              R    3, 2    0 at R
    L           R       3, 2    1 at R
    L        R          3, 4    0 at L
       L     R          3, 4    3 at L
          L  R          3, 4    2 at L

Time O(n), for n bars: each step settles one.
Space O(1): two indices, two walls and a total.
"""


class Solution:
    def trap(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        left_wall = right_wall = water = 0
        while left <= right:
            left_wall = max(left_wall, height[left])
            right_wall = max(right_wall, height[right])
            if left_wall < right_wall:
                water += left_wall - height[left]
                left += 1
            else:
                water += right_wall - height[right]
                right -= 1
        return water
