"""Your answers match code that always uses the tallest wall as one side.
What good is the part of it that stands above its partner?
"""


class Solution:
    def maxArea(self, height: list[int]) -> int:
        tallest = height.index(max(height))
        return max(abs(tallest - wall) * level for wall, level in enumerate(height))
