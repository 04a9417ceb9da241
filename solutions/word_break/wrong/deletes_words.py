"""Your answers match code that deletes each word wherever it appears in s.
Is every appearance one of the pieces, and what meets when it is gone?
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        for word in wordDict:
            s = s.replace(word, "")
        return s == ""
