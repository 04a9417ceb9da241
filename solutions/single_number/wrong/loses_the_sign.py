"""Your answers match code that builds the answer from 32 bits, and reads them all as
positive. What does the top bit stand for?
"""


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return sum(sum(num >> place & 1 for num in nums) % 2 << place for place in range(32))
