"""Your answers match code that picks the lone letter that comes first in the alphabet.
In what should it come first?
"""

from string import ascii_lowercase


class Solution:
    def firstUniqChar(self, s: str) -> int:
        alone = []
        for letter in ascii_lowercase:
            first = s.find(letter)
            if first != -1 and first == s.rfind(letter):
                alone.append(first)
        return alone[0] if alone else -1
