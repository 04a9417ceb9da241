"""XOR of everything

A number XORed with itself is 0, and XOR with 0 changes nothing. So XOR all the items
together: the twins cancel, and the single number remains. This has no special cases,
but it makes no use of the order, and misses the time that the statement asks for.

Time O(n), for n items: each is read once.
Space O(1): one running value.
"""


class Solution:
    def singleNonDuplicate(self, nums: list[int]) -> int:
        single = 0
        for value in nums:
            single ^= value
        return single
