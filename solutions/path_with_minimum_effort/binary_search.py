"""Binary search on the effort

Whether a given effort is enough is an easy question: search the map, taking only the
steps within that limit. If a limit is enough, so is every higher one. So bisect for the
lowest limit that gets through.

Time O(n log h), for n cells and a greatest height h: one search for each halving.
Space O(n): the cells seen by one search.
"""


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, cols = len(heights), len(heights[0])

        def is_enough(limit: int) -> bool:
            seen, stack = {(0, 0)}, [(0, 0)]
            while stack:
                r, c = stack.pop()
                for row, col in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if not (0 <= row < rows and 0 <= col < cols):
                        continue
                    strain = abs(heights[row][col] - heights[r][c])
                    if strain <= limit and (row, col) not in seen:
                        seen.add((row, col))
                        stack.append((row, col))
            return (rows - 1, cols - 1) in seen

        low, high = 0, max(map(max, heights))
        while low < high:
            middle = (low + high) // 2
            if is_enough(middle):
                high = middle
            else:
                low = middle + 1
        return low
