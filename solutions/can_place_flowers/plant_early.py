"""Plant as early as possible

Go from the left, and plant wherever the rule allows. This is safe: in any best layout,
the first new flower can be moved back to the first plot that is free, since that takes
it further from all the others. Only the plot just passed matters to the next one, so a
flag for it saves changing the bed.

Time O(m), for m plots: each is looked at twice at most.
Space O(1): a counter and a flag.
"""


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        planted, left_taken = 0, False
        for index, plot in enumerate(flowerbed):
            right_taken = index + 1 < len(flowerbed) and flowerbed[index + 1]
            if plot or left_taken or right_taken:
                left_taken = plot == 1
            else:
                planted += 1
                left_taken = True
        return planted >= n
