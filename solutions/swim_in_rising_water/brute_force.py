"""Try each time in turn

For each time, search from the top left over the cells that are flooded by then. The
first time at which the search gets to the goal is the answer. Only one more cell floods
at each step, yet each search starts from nothing.

Time O(c²), for c cells: up to c searches of the map.
Space O(c): the cells seen by one search.
"""


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)

        def can_cross(time: int) -> bool:
            seen, stack = set(), [(0, 0)]
            while stack:
                r, c = stack.pop()
                if not (0 <= r < n and 0 <= c < n) or (r, c) in seen:
                    continue
                if grid[r][c] <= time:
                    seen.add((r, c))
                    stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
            return (n - 1, n - 1) in seen

        return next(time for time in range(n * n) if can_cross(time))
