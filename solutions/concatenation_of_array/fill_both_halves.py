"""One pass, by index

The length of the answer is known, so make it whole at the start, and it never has to
grow. With n items, the second copy starts at index n. So the item at index i belongs at
i and at i + n, and one pass can fill both halves.

    index     0  1  2 | 3  4  5
    i = 0     8  .  . | 8  .  .
    i = 1     8  3  . | 8  3  .
    i = 2     8  3  5 | 8  3  5

Time O(n), for n items: each is read once and written twice.
Space O(1): the output is not counted.
"""


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        n = len(nums)
        doubled = [0] * (2 * n)
        for i, value in enumerate(nums):
            doubled[i] = doubled[i + n] = value
        return doubled
