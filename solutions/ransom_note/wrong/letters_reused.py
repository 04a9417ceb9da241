"""Your answers match code that cuts out the same letter again and again.
Can a magazine with one z spell "zz"?
"""


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        return set(ransomNote) <= set(magazine)
