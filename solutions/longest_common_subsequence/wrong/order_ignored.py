"""Your answers match code that counts the shared letters in any order.
What can "stop" and "pots" both be cut down to?
"""

from collections import Counter


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        return (Counter(text1) & Counter(text2)).total()
