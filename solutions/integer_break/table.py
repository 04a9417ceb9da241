"""Bottom-up table

Let best[total] be the largest product of two or more parts that add up to total. Cut
off one part, and multiply it by the rest, either whole or split at its best: max(rest,
best[rest]). Try each part, and keep the largest product. A rest of 1 cannot be split,
so best[1] is 0, and for 2 and 3 staying whole is the better too. Going upwards has each
rest ready, and the answer is best[n].

    total   2  3  4  5  6   7   8
    best    1  2  4  6  9  12  18      8 is 2 × best[6]

Time O(n²), for the number n: each total tries each first part.
Space O(n): a product for each total.
"""


class Solution:
    def integerBreak(self, n: int) -> int:
        best = [0] * (n + 1)
        for total in range(2, n + 1):
            for rest in range(1, total):
                with_rest = (total - rest) * max(rest, best[rest])
                best[total] = max(best[total], with_rest)
        return best[n]
