"""Monotonic stack

The best rectangle is as tall as some bar, and runs both ways until a shorter bar stops
it. One pass can find both ends. Keep a stack of the rectangles that can still grow to
the right, each as its start index and its height. The heights rise towards the top,
which is what monotonic means.

A new bar closes those that are at least as tall, which are on top. Measure each: its
width is the new bar's index less its start. The new bar's own rectangle reaches back
over them all, so it takes the start of the last one closed, or its own index if it
closed none. So a rectangle closed by an equal bar loses nothing: the new one carries it
on. A final bar of height 0 closes the rest.

    index  bar    open, as start:height    measured, height × width
      0     1     0:1
      1     4     0:1  1:4
      2     6     0:1  1:4  2:6
      3     3     0:1  1:3                 6 × 1, 4 × 2
      4     2     0:1  1:2                 3 × 3
      5     0                              2 × 4, 1 × 5

Time O(n), for n bars: each is pushed once and popped once.
Space O(n): on rising bars, every rectangle stays open.
"""


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        best = 0
        stack: list[tuple[int, int]] = []  # (start, height), heights rising
        for index, bar in enumerate([*heights, 0]):
            start = index
            while stack and stack[-1][1] >= bar:
                start, height = stack.pop()
                best = max(best, height * (index - start))
            stack.append((start, bar))
        return best
