"""Your answers match code that keeps one copy of a repeated word.
How many words go in, and how many come out?
"""


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        key_of = {word: "".join(sorted(word)) for word in strs}
        groups: dict[str, list[str]] = {}
        for word, key in key_of.items():
            groups.setdefault(key, []).append(word)
        return list(groups.values())
