"""Your answers match code that reads past the end of a word.
What if a later word is shorter than the first, and agrees with it as far as it goes?
"""


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        for index, letter in enumerate(strs[0]):
            if any(word[index] != letter for word in strs):
                return strs[0][:index]
        return strs[0]
