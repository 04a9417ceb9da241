"""Bottom-up table

Let fewest[start] be the fewest uncovered letters in s[start:]. It is one more than the
next entry if that letter is skipped, or equal to the entry just after a word that
starts there. Both lie to the right, so fill the table from the right, with no
recursion.

    words carp, car, pet    s         c  a  r  p  e  t
                            fewest    0  2  1  0  2  1  0

Time O(n³ + w), for n letters in s and w in all the words: about n² slices are cut and
hashed.
Space O(n + w): the table and the set of words.
"""


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        words = set(dictionary)
        fewest = [0] * (len(s) + 1)
        for start in reversed(range(len(s))):
            fewest[start] = 1 + fewest[start + 1]
            for end in range(start + 1, len(s) + 1):
                if s[start:end] in words:
                    fewest[start] = min(fewest[start], fewest[end])
        return fewest[0]
