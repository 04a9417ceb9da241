"""Sort by the digits, repeated

The text a + b beats b + a exactly when a repeated for ever beats b repeated for ever.
Two such patterns that agree for len(a) + len(b) digits never differ, so twice the
longest length is enough to rank them. That gives each number a plain key, which is made
only once.

    12 gives 121212    121 gives 121121    so 12 goes first

Time O(n log n), for n numbers: a key has at most 20 digits.
Space O(n): the keys.
"""


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        texts = [str(num) for num in nums]
        width = 2 * max(map(len, texts))
        texts.sort(key=lambda text: (text * width)[:width], reverse=True)
        return "0" if texts[0] == "0" else "".join(texts)
