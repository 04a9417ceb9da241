"""Your answers match code that groups words by which letters they have, in any amounts.
What tells "aab" from "ab"?
"""


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: dict[frozenset[str], list[str]] = {}
        for word in strs:
            groups.setdefault(frozenset(word), []).append(word)
        return list(groups.values())
