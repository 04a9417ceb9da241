"""Your answers match code that groups words by a hash of their letter counts.
Can two different sets of counts leave the same remainder?
"""

from string import ascii_lowercase


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: dict[int, list[str]] = {}
        for word in strs:
            key = 0
            for letter in ascii_lowercase:
                key = (key * 131 + word.count(letter)) % (2**61 - 1)
            groups.setdefault(key, []).append(word)
        return list(groups.values())
