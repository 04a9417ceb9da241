"""Count each letter up for s and down for t: anagrams leave only zeros.

Time O(n), space O(1).
"""

from collections import defaultdict


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        balance: defaultdict[str, int] = defaultdict(int)
        for letter in s:
            balance[letter] += 1
        for letter in t:
            balance[letter] -= 1
        return not any(balance.values())
