"""Your answers match code that reads the results of some stretches before it has worked
them out. Which two entries does a stretch need, and has your loop reached both?
"""


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        most = [[0] * len(row) for _ in row]
        for left in range(len(row)):
            for right in range(left + 2, len(row)):
                walls = row[left] * row[right]
                most[left][right] = max(
                    most[left][last] + walls * row[last] + most[last][right]
                    for last in range(left + 1, right)
                )
        return most[0][-1]
