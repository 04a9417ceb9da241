"""Your answers match code that spells the magazine from the note.
Which of the two strings supplies the letters?
"""

from collections import Counter


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        stock, needed = Counter(ransomNote), Counter(magazine)
        return all(needed[letter] <= stock[letter] for letter in needed)
