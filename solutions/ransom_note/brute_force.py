"""Search and cross out

Do what you would do with scissors. For each letter of the note, look through the
magazine for a copy, and remove it so that it cannot be used again. If there is none,
the note cannot be made. Every search starts from the beginning, and every removal
shifts the rest.

Time O(n·m), for a note of n letters and a magazine of m: one search for each letter.
Space O(m): the list of unused letters.
"""


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        unused = list(magazine)
        for letter in ransomNote:
            if letter not in unused:
                return False
            unused.remove(letter)
        return True
