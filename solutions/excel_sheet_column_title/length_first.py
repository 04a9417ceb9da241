"""Find the length, then use base 26

Skip whole groups of names, not one name at a time. There are 26 names of one letter,
26² of two, and so on. Take those counts away until the position falls inside a group,
which gives the length. Within a group, the names are ordinary base-26 numbers of that
length, with A as 0: AA is 0, AB is 1, and BA is 26.

    column 78: 77 names come before it, of which 26 have one letter
    that leaves 51 = 1 × 26 + 25, so the letters are B and Z

Time O(log n), for column n: two loops, each with one round for a letter.
Space O(log n): for the letters.
"""


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        position, length = columnNumber - 1, 1
        while position >= 26**length:
            position -= 26**length
            length += 1
        letters = []
        for _ in range(length):
            position, index = divmod(position, 26)
            letters.append(chr(ord("A") + index))
        return "".join(reversed(letters))
