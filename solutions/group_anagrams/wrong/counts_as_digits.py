"""Your answers match code that groups words by a number whose digits are letter counts.
Can many of one letter come to the same number as one of the next?
"""


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: dict[tuple[int, int], list[str]] = {}
        for word in strs:
            packed = sum(1 << 6 * (ord(letter) - 97) for letter in word)
            groups.setdefault((len(word), packed), []).append(word)
        return list(groups.values())
