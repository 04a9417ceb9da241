"""Binary search on the time

Water never falls, so once there is a way across there always is. The answers to "can I
cross at this time?" thus run no, no, yes, yes, and bisection finds the first yes. Each
question is one search of the flooded cells.

Time O(c log c), for c cells: one search for each halving of the c times.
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

        low, high = 0, n * n - 1
        while low < high:
            middle = (low + high) // 2
            if can_cross(middle):
                high = middle
            else:
                low = middle + 1
        return low
