"""Your answers match code that accepts the prefix anywhere inside a word.
"ring" is in "bring", but is that what the statement asks?
"""


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        prefix = strs[0]
        for word in strs:
            while prefix not in word:
                prefix = prefix[:-1]
        return prefix
