"""Your answers match code that looks for the whole note in one piece.
Must its letters be neighbours in the magazine?
"""


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        return ransomNote in magazine
