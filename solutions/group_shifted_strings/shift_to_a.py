"""Shift each string to start with a

Exactly one of the 26 shifts of a string starts with a, and all the members of a group
share it. So move every letter back by as much as the first one needs, going round the
alphabet, and file the string in a dict under the result.

Time O(n k), for n strings of up to k letters: each letter is moved once.
Space O(n k): the keys.
"""

from collections import defaultdict


class Solution:
    def groupStrings(self, strings: list[str]) -> list[list[str]]:
        groups: dict[str, list[str]] = defaultdict(list)
        for text in strings:
            places = [(ord(letter) - ord(text[0])) % 26 for letter in text]
            key = "".join(chr(ord("a") + place) for place in places)
            groups[key].append(text)
        return list(groups.values())
