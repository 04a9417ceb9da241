"""Sort both strings

With both strings in alphabetical order, no search has to start again. Walk through the
sorted magazine once, and tick off the note's next letter whenever it comes by. A letter
that is passed over is too early in the alphabet to be needed later, or else the note is
already stuck. found counts the letters ticked off.

Time O(n log n + m log m), for a note of n letters and a magazine of m: the two sorts.
Space O(n + m): the sorted copies.
"""


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        needed, found = sorted(ransomNote), 0
        for letter in sorted(magazine):
            if found < len(needed) and letter == needed[found]:
                found += 1
        return found == len(needed)
