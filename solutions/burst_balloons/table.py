"""Bottom-up table of ranges

Put a 1 at each end, for the missing neighbours. Pick two positions, left and right, as
walls. Let most[left][right] be the most that the balloons strictly between them can
earn while both walls stand. With none between, that is 0.

Ask which of those balloons bursts last. By then its neighbours are the walls, so it
earns its number times both. Until then it stands between its two sides, so neither
affects the other, and each is a narrower range with it as a wall. Try each as the last:
add what it earns to the most for each side, and keep the best.

Fill the table from narrow ranges to wide, so that the sides are always ready. The
answer is the range between the two added 1s.

    1 [2 7 4] 1    left side         last burst    right side        total
    2 last         1 [] 2       0    1 × 2 × 1     2 [7 4] 1   64      66
    7 last         1 [2] 7     14    1 × 7 × 1     7 [4] 1     28      49
    4 last         1 [2 7] 4   64    1 × 4 × 1     4 [] 1       0      68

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
