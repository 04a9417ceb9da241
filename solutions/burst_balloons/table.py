"""Bottom-up table of ranges

Put a 1 at each end. Let most[left][right] be the most that the balloons strictly
between those two walls can earn. The one that bursts last earns its number times both
walls, and before that it is a wall for each of its sides. Try each as the last. The
sides are narrower ranges, so filling by width has them ready, and saves the memo's
calls.

    row 1 2 7 4 1, with 4 last:    1 [2 7] 4      64
                                   4 [] 1          0
                                   1 × 4 × 1       4

Time O(n³), for n balloons: each of about n²/2 ranges tries each of its balloons.
Space O(n²): a cell for each pair of walls.
"""


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        most = [[0] * len(row) for _ in row]
        for width in range(2, len(row)):
            for left in range(len(row) - width):
                right = left + width
                walls = row[left] * row[right]
                most[left][right] = max(
                    most[left][last] + walls * row[last] + most[last][right]
                    for last in range(left + 1, right)
                )
        return most[0][-1]
