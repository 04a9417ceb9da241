"""Your answers match code that packs the letter counts into one number, as its digits.
What happens to a digit when its count reaches the base?
"""


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: dict[tuple[int, int], list[str]] = {}
        for word in strs:
            packed = sum(1 << 6 * (ord(letter) - 97) for letter in word)
            groups.setdefault((len(word), packed), []).append(word)
        return list(groups.values())
