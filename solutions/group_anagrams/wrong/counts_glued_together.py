"""Your answers match code that runs the digits of its letter counts together.
Which two counts does "111" stand for?
"""

from string import ascii_lowercase


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: dict[str, list[str]] = {}
        for word in strs:
            key = "".join(str(word.count(letter)) for letter in ascii_lowercase)
            groups.setdefault(key, []).append(word)
        return list(groups.values())
