"""Try each prefix

A block that tiles a string is also its start, so the only candidates are prefixes. Try
them from the longest down, and the first that works is the answer. A length must divide
both lengths to be worth trying. Then repeat the block to each string's length, and
compare.

Time O(k × (m + n)), for lengths m and n with k common divisors: each of those builds
both strings again. k is at most the smaller length.
Space O(m + n): for the repeated blocks.
"""


def tiles(block: str, text: str) -> bool:
    return block * (len(text) // len(block)) == text


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        for length in range(min(len(str1), len(str2)), 0, -1):
            if len(str1) % length == 0 and len(str2) % length == 0:
                block = str1[:length]
                if tiles(block, str1) and tiles(block, str2):
                    return block
        return ""
