"""Frequency count

It does not matter where a letter stands, only how often it occurs. So there is no need
to match letters up or to sort them: count them.

balance holds, for each letter, its count in s minus its count in t. A positive balance
is a letter that s has to spare, and a negative one is a letter that s lacks. The words
are anagrams exactly when every balance ends at zero.

                        d    e
    after s = "deed"    2    2
    after t = "dded"   -1    1    not all zero, so False

Time O(n), for words of n letters: one pass over each.
Space O(1): the table has at most 26 entries.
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
