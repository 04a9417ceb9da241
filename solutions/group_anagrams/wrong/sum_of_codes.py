"""Your answers match code that groups words by the sum of their letter codes.
Can different letters add up to the same number?
"""


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: dict[int, list[str]] = {}
        for word in strs:
            groups.setdefault(sum(map(ord, word)), []).append(word)
        return list(groups.values())
