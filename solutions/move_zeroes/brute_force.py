"""Remove and append

Count the zeros. That many times, remove the first zero and put a new one on the back.
The other items never pass each other, so their order is kept. It looks like one pass,
but each removal searches from the front, and then shifts every later item.

Time O(n²), for n items: each removal takes O(n).
Space O(1): only a counter.
"""


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        for _ in range(nums.count(0)):
            nums.remove(0)
            nums.append(0)
