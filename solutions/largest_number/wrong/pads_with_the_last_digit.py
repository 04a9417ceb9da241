"""Your answers match code that pads each number with its last digit before comparing.
When a short number ends, which digits really come next?
"""


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        texts = [str(num) for num in nums]
        width = 2 * max(map(len, texts))
        texts.sort(key=lambda text: text.ljust(width, text[-1]), reverse=True)
        return "0" if texts[0] == "0" else "".join(texts)
