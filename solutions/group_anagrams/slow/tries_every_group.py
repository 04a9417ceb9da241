"""Each word is compared with every group so far, and there can be n groups."""


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: list[list[str]] = []
        for word in strs:
            letters = sorted(word)
            for group in groups:
                if sorted(group[0]) == letters:
                    group.append(word)
                    break
            else:
                groups.append([word])
        return groups
