"""Your answers match code that compares the numbers with their digits repeated just a
few times. How far can a number of one digit agree with one of nine?
"""


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        texts = [str(num) for num in nums]
        texts.sort(key=lambda text: text * 3, reverse=True)
        return "0" if texts[0] == "0" else "".join(texts)
