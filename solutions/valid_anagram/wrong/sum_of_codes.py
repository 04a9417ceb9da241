"""Your answers match code that compares the sums of the letter codes.
What are the sums for "ad" and for "bc"?
"""


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return len(s) == len(t) and sum(map(ord, s)) == sum(map(ord, t))
