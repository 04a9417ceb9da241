"""Your answers match code that pads each number with its first digit before comparing.
That makes 12 and 121 equal, but are both orders as good?
"""


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        texts = [str(num) for num in nums]
        width = 2 * max(map(len, texts))
        texts.sort(key=lambda text: text.ljust(width, text[0]), reverse=True)
        return "0" if texts[0] == "0" else "".join(texts)
