"""Prefix and suffix products

The other items fall into two parts: those before the index, and those after it.
before[i] is the product of the first part, and after[i] of the second, so the answer is
the two multiplied. Neither has to be worked out from scratch, as each is its neighbour
times one more item. At the ends a part is empty, and the product of nothing is 1.
Nothing is divided, so zeros need no special care.

    nums      2   5   3
    before    1   2  10
    after    15   3   1
    answer   15   6  10

Time O(n), for n items: three passes, with one multiplication for each item.
Space O(n): for the two lists of products.
"""


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        n = len(nums)
        before, after = [1] * n, [1] * n
        for i in range(1, n):
            before[i] = before[i - 1] * nums[i - 1]
        for i in reversed(range(n - 1)):
            after[i] = after[i + 1] * nums[i + 1]
        return [before[i] * after[i] for i in range(n)]
